# shellcheck shell=bash
# Keeps pip, virtualenv and pre-commit off the network, and their files in the current folder.
export PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_CONFIG_FILE=/dev/null
export VIRTUALENV_NO_PERIODIC_UPDATE=1 VIRTUALENV_OVERRIDE_APP_DATA=$PWD/virtualenv
export PRE_COMMIT_HOME=$PWD/home
# Python would compile pip again for each run.
export PYTHONDONTWRITEBYTECODE='' PYTHONPYCACHEPREFIX=$PWD/bytecode
