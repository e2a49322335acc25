# Copy this file to .github/workflows/odrscan.yml, and odrscan-gate to ci/.
# Set the repository variable ODRSCAN_IMAGE to an image that has odrscan, Git,
# CMake, Ninja and the project's compiler, or choose a runner that has them.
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

jobs:
  odrscan:
    runs-on: ubuntu-latest
    container: ${{ vars.ODRSCAN_IMAGE }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: recursive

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
