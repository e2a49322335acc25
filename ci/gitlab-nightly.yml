# Add these jobs to .gitlab-ci.yml, copy odrscan-install and odrscan-nightly to ci/,
# and schedule a pipeline. Their image and variables are those of the gate.
.odrscan-nightly:
  stage: test
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  variables:
    GIT_SUBMODULE_STRATEGY: recursive
  cache:
    key: odrscan-$CI_DEFAULT_BRANCH
    paths:
      - odrscan-cache/
    unprotect: true

odrscan-shard:
  extends: .odrscan-nightly
  parallel: 4
  # The merge then runs, and names the shard that is missing.
  allow_failure: true
  cache:
    policy: pull
  script:
    - odrscan=$(mktemp -d)
    - ci/odrscan-install "$odrscan"
    - export PATH="$odrscan/bin:$PATH"
    - cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    - ci/odrscan-nightly shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --generate
  artifacts:
    expire_in: 1 day
    paths:
      - odrscan-shards/

odrscan-merge:
  extends: .odrscan-nightly
  needs: [odrscan-shard]
  cache:
    policy: push
    when: always
  script:
    - odrscan=$(mktemp -d)
    - ci/odrscan-install "$odrscan"
    - export PATH="$odrscan/bin:$PATH"
    - cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    - ci/odrscan-nightly merge --generate
  artifacts:
    when: always
    paths:
      - odrscan-reports/
