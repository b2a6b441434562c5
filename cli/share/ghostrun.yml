# Checks the scenarios in four shards, and joins their reports into the job summary.
# Set the repository variable GHOSTRUN_ARCHIVE to the URL of a release's archive for Linux. Or, to build from source, set
# GHOSTRUN_GIT to the URL that you clone ghostrun from, and GHOSTRUN_REF to a commit or tag.
name: ghostrun
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - id: cache
        uses: actions/cache@v4
        with:
          path: package
          key: ghostrun-${{ vars.GHOSTRUN_ARCHIVE }}-${{ vars.GHOSTRUN_GIT }}-${{ vars.GHOSTRUN_REF }}
#scripts      - run: apt-get update -qq && apt-get install -qq -y curl
#scripts      - uses: actions/setup-dotnet@v4
#scripts        with:
#scripts          dotnet-version: 10.0.x
      - if: steps.cache.outputs.cache-hit != 'true' && vars.GHOSTRUN_ARCHIVE != ''
        env:
          GHOSTRUN_ARCHIVE: ${{ vars.GHOSTRUN_ARCHIVE }}
        run: |
          apt-get update -qq && apt-get install -qq -y curl
          curl --fail --silent --show-error --location --create-dirs --output package/ghostrun.tar.gz "$GHOSTRUN_ARCHIVE"
      - if: steps.cache.outputs.cache-hit != 'true' && vars.GHOSTRUN_ARCHIVE == ''
        env:
          GHOSTRUN_GIT: ${{ vars.GHOSTRUN_GIT }}
          GHOSTRUN_REF: ${{ vars.GHOSTRUN_REF }}
        run: |
          apt-get update -qq && apt-get install -qq -y git
          git clone "${GHOSTRUN_GIT:?set this repository variable, or GHOSTRUN_ARCHIVE}" source
          git -C source checkout "${GHOSTRUN_REF:?set this repository variable}"
          source/dev package
          mkdir package && cp source/build/ghostrun_*.deb package/
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: package

  check:
    needs: package
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      # Without git, the checkout is an archive, which has no LFS files.
      - run: apt-get update -qq && apt-get install -qq -y git git-lfs
      - uses: actions/checkout@v4
        with:
          lfs: true
      - uses: actions/download-artifact@v4
        with:
          name: package
          path: package
      - run: |
          if [ -f package/ghostrun.tar.gz ]; then
            tar -xzf package/ghostrun.tar.gz -C /usr/local --strip-components=1
          else
            apt-get install -qq -y ./package/*.deb
          fi
#scripts      - run: apt-get install -qq -y curl
#scripts      - uses: actions/setup-dotnet@v4
#scripts        with:
#scripts          dotnet-version: 10.0.x
#imports
      # The merge passes the verdict, and fails if a shard wrote no report.
      - run: GITHUB_ACTIONS=false ghostrun check --shard ${{ matrix.shard }}/${{ strategy.job-total }} --json shards/${{ matrix.shard }}.json || true
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          if-no-files-found: error

  merge:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # Without git, the checkout is an archive, which has no LFS files.
      - run: apt-get update -qq && apt-get install -qq -y git git-lfs
      - uses: actions/checkout@v4
        with:
          lfs: true
      - uses: actions/download-artifact@v4
      - run: |
          if [ -f package/ghostrun.tar.gz ]; then
            tar -xzf package/ghostrun.tar.gz -C /usr/local --strip-components=1
          else
            apt-get install -qq -y ./package/*.deb
          fi
#scripts      - run: apt-get install -qq -y curl
#scripts      - uses: actions/setup-dotnet@v4
#scripts        with:
#scripts          dotnet-version: 10.0.x
#imports
      - run: ghostrun merge shard-*/*.json --junit report/junit.xml --markdown report/summary.md --html report/index.html
      - if: ${{ !cancelled() }}
        run: cat report/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
