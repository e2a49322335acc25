#pragma once

inline unsigned mix(unsigned key) { return key * 31 + 7; }

unsigned bucket(unsigned key, unsigned slots);
