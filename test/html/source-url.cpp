// A URL pattern that could not link to a line is refused before the scan.
// RUN: %{setup} && %{build} one.cpp
// DEFINE: %{refuses} = %{exits} 2 odrscan check --format html --source-url
// RUN: %{refuses} 'javascript:alert(1)//{path}' 2>&1 | FileCheck %s -DWHY='does not start with https://'
// RUN: %{refuses} 'https://example.org/blob/main' 2>&1 | FileCheck %s -DWHY='has no {path}'
// RUN: %{refuses} 'https://example.org/{rev}/{path}' 2>&1 | FileCheck %s -DWHY='has a placeholder other than'
// CHECK: odrscan: error: the source URL '{{.*}}' [[WHY]]
// CHECK-NEXT: help: write it like
// RUN: test ! -e odrscan.db
// RUN: odrscan check --format html --source-url 'https://example.org/{path}' | grep -q '^</html>'

//--- one.cpp
