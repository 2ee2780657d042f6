name: Prepare the runner
description: Installs what the matrix's tasks need, and makes room for NVIDIA's wheels
runs:
  using: composite
  steps:
    - name: Make room
      shell: bash
      run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup
    - name: Install the system's tools
      shell: bash
      run: |
        sudo apt-get update --quiet
        sudo apt-get install --yes --quiet bubblewrap cmake g++ gnupg junit4 pkg-config
    - name: Allow the user namespaces that bubblewrap needs
      shell: bash
      run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
    - uses: actions/setup-python@v6
      with:
        python-version: "3.13"
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: "25"
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - shell: bash
      run: rustup toolchain install
