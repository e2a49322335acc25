#include "report/Finding.h"
