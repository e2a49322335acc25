# Copy this file to .github/workflows/odrscan-nightly.yml, and odrscan-install
# and odrscan-nightly to ci/. Set the repository variables as for the gate.
name: odrscan nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  ODRSCAN_URL: ${{ vars.ODRSCAN_URL }}
  ODRSCAN_SHA256: ${{ vars.ODRSCAN_SHA256 }}

jobs:
  shard:
    runs-on: ubuntu-latest
    container: ${{ vars.ODRSCAN_IMAGE }}
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive

      - name: Install odrscan
        run: |
          ci/odrscan-install "$RUNNER_TEMP/odrscan"
          echo "$RUNNER_TEMP/odrscan/bin" >> "$GITHUB_PATH"

      - uses: actions/cache/restore@v4
        with:
          path: odrscan-cache
          key: odrscan-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: odrscan-

      - name: Scan one part
        env:
          PART: ${{ matrix.part }}
          PARTS: ${{ strategy.job-total }}
        run: |
          cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
          ci/odrscan-nightly shard "$PART/$PARTS" --generate

      - uses: actions/upload-artifact@v4
        with:
          name: odrscan-shard-${{ matrix.part }}
          path: odrscan-shards
          overwrite: true
          retention-days: 1

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: ${{ vars.ODRSCAN_IMAGE }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive

      - name: Install odrscan
        run: |
          ci/odrscan-install "$RUNNER_TEMP/odrscan"
          echo "$RUNNER_TEMP/odrscan/bin" >> "$GITHUB_PATH"

      - uses: actions/download-artifact@v4
        with:
          pattern: odrscan-shard-*
          path: odrscan-shards
          merge-multiple: true

      - name: Merge and report
        run: |
          cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
          ci/odrscan-nightly merge --generate

      - name: Save the database for the gate
        if: ${{ !cancelled() && hashFiles('odrscan-reports/odrscan.json') != '' }}
        uses: actions/cache/save@v4
        with:
          path: odrscan-cache
          key: odrscan-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: odrscan-reports
          path: odrscan-reports
          overwrite: true
