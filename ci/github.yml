# Copy this file to .github/workflows/odrscan.yml, and odrscan-install and
# odrscan-gate to ci/. Set these repository variables:
#
#   ODRSCAN_URL     The address at which you keep odrscan's tarball.
#   ODRSCAN_SHA256  Its checksum.
#   ODRSCAN_IMAGE   An image with Git, curl, CMake, Ninja and the project's
#                   compiler. Leave it unset if the runner has them.
name: odrscan

on:
  pull_request:
  # A run here fills the cache from which pull requests start.
  push:
    branches: [main]

permissions:
  actions: read
  contents: read
  security-events: write

env:
  ODRSCAN_URL: ${{ vars.ODRSCAN_URL }}
  ODRSCAN_SHA256: ${{ vars.ODRSCAN_SHA256 }}

jobs:
  odrscan:
    runs-on: ubuntu-latest
    container: ${{ vars.ODRSCAN_IMAGE }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: recursive

      - name: Install odrscan
        run: |
          ci/odrscan-install "$RUNNER_TEMP/odrscan"
          echo "$RUNNER_TEMP/odrscan/bin" >> "$GITHUB_PATH"

      - name: Restore the database
        uses: actions/cache/restore@v4
        with:
          path: odrscan-cache
          key: odrscan-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: odrscan-

      - name: Check what the change brought in
        env:
          TARGET: ${{ github.base_ref || github.ref_name }}
          ODRSCAN_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.sha }}/{path}#L{line}
        run: |
          git config --global --add safe.directory "$PWD"
          ci/odrscan-gate "origin/$TARGET"

      - name: Save the database
        if: ${{ !cancelled() && hashFiles('odrscan-reports/odrscan.sarif') != '' }}
        uses: actions/cache/save@v4
        with:
          path: odrscan-cache
          key: odrscan-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: odrscan-reports
          path: odrscan-reports

      # Leave this step out if the repository has no code scanning.
      - name: Show the findings at their lines
        if: ${{ !cancelled() && hashFiles('odrscan-reports/odrscan.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: odrscan-reports/odrscan.sarif
          category: odrscan
