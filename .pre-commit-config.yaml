# The quick checks of `python packaging/start.py --test`, with the versions that it installs.
repos:
  - repo: local
    hooks:
      - id: checks
        name: ruff, mypy and the import contracts
        entry: python packaging/start.py --check
        language: python
        pass_filenames: false
        types_or: [python, toml]
