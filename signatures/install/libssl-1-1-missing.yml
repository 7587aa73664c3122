id: libssl-1-1-missing
area: install
title:
  en: this build needs OpenSSL 1.1
  zh: 当前安装包依赖 OpenSSL 1.1
summary:
  en: Newer systems such as Ubuntu 22.04 ship only OpenSSL 3, which cannot stand in for it.
  zh: Ubuntu 22.04 等较新的系统只带 OpenSSL 3，不能代替 1.1。
defect: true
affects: ">=2.5.0 <2.5.2"
match:
  - error: 'lib(?:ssl|crypto)\.so\.1\.1: cannot open shared'
    frames: paddle[/\\](?:fluid|base)[/\\]core\.py
  - error: 'lib(?:ssl|crypto)\.so\.1\.1: cannot open shared'
    log: Can not import (?:paddle|avx|noavx) core
  - error: 'lib(?:ssl|crypto)\.so\.1\.1: cannot open shared'
    unless:
      - frames: \.py
      - error: error while loading shared
causes:
  - en: The Linux wheels of 2.5.0 and 2.5.1 were linked against OpenSSL 1.1.
    zh: 2.5.0 和 2.5.1 的 Linux 安装包链接了 OpenSSL 1.1。
    status: confirmed
    fixes:
      - en: Upgrade to a release after 2.5.1.
        zh: 升级到 2.5.1 之后的版本。
        unless:
          paddle: ">=2.5.2"
      - en: To keep this release, install OpenSSL 1.1 beside the system's version; do not replace that one.
        zh: 想保留当前版本的话，另外安装一份 OpenSSL 1.1，不要替换系统自带的版本。
    sources:
      - PaddlePaddle/Paddle#57493
      - PaddlePaddle/Paddle#29959
needs:
  - paddle
printed:
  - "ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory"
sources:
  - PaddlePaddle/Paddle#57493
  - PaddlePaddle/Paddle#29959
  - PaddlePaddle/Paddle#58119
  - PaddlePaddle/Paddle#55597
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        import paddle
      File "/opt/venv/lib/python3.8/site-packages/paddle/fluid/core.py", line 29, in <module>
        from . import libpaddle
    ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory
lookAlikes:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.8/site-packages/psycopg2/__init__.py", line 12, in <module>
        from psycopg2._psycopg import connect
    ImportError: libssl.so.1.1: cannot open shared object file: No such file or directory
