# Add this job to .gitlab-ci.yml, and copy odrscan-install and odrscan-gate to ci/.
# Its image needs Git, curl, CMake, Ninja and the project's compiler. Set these
# CI/CD variables, and do not protect them, or no merge request sees them:
#
#   ODRSCAN_URL     The address at which you keep odrscan's tarball.
#   ODRSCAN_SHA256  Its checksum.
odrscan:
  stage: test
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    # A run here fills the cache from which merge requests start.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_DEPTH: "0"
    GIT_SUBMODULE_STRATEGY: recursive
    ODRSCAN_SOURCE_URL: $CI_PROJECT_URL/-/blob/$CI_COMMIT_SHA/{path}#L{line}
  cache:
    key: odrscan-$CI_COMMIT_REF_SLUG
    fallback_keys:
      - odrscan-$CI_DEFAULT_BRANCH
    paths:
      - odrscan-cache/
    # Otherwise no merge request could read the cache of a protected branch.
    unprotect: true
    when: always
  script:
    - odrscan=$(mktemp -d)
    - ci/odrscan-install "$odrscan"
    - export PATH="$odrscan/bin:$PATH"
    # A merged results pipeline holds the target's tip, which is then the base.
    - ci/odrscan-gate "${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-HEAD}}"
  artifacts:
    when: always
    paths:
      - odrscan-reports/
    reports:
      codequality: odrscan-reports/code-quality.json
      junit: odrscan-reports/junit.xml
