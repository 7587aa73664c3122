id: libpython-missing
area: install
title:
  en: this build needs Python's shared library
  zh: 当前安装包依赖 Python 的共享库
summary:
  en: Some Python builds, among them many from conda, have no such library or keep it off the search path.
  zh: 有些 Python（包括不少 conda 版本）不带这个库，或者没有把它放在搜索路径里。
match:
  - error: '(?P<library>libpython\d[\w.]*): cannot open shared'
    frames: paddle[/\\](?:fluid|base)[/\\]core\.py
  - error: '(?P<library>libpython\d[\w.]*): cannot open shared'
    log: Can not import paddle core
  - error: '(?P<library>libpython\d[\w.]*): cannot open shared'
    paddle: 2.4.0
causes:
  - en: The Linux wheels of 2.4.0 were linked against it.
    zh: 2.4.0 的 Linux 安装包链接了这个库。
    status: confirmed
    unless:
      - paddle: ">2.4.0"
      - paddle: <2.4
    fixes:
      - en: If you have 2.4.0, upgrade to 2.4.2 or later.
        zh: 如果用的是 2.4.0，请升级到 2.4.2 或更高版本。
    sources:
      - https://github.com/PaddlePaddle/Paddle/pull/48573
      - PaddlePaddle/Paddle#48428
      - PaddlePaddle/Paddle#48445
  - en: The library is not on the search path.
    zh: 这个库不在搜索路径里。
    status: inferred
    fixes:
      - en: Look for it with `find / -name "{library}"` and add its folder to `LD_LIBRARY_PATH`. If there is none, use a Python built with `--enable-shared`.
        zh: 用 `find / -name "{library}"` 查找，并把所在目录加入 `LD_LIBRARY_PATH`；找不到的话，请换用带 `--enable-shared` 编译的 Python。
    sources:
      - PaddlePaddle/Paddle#48463
needs:
  - paddle
printed:
  - "ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory"
sources:
  - PaddlePaddle/Paddle#48428
  - PaddlePaddle/Paddle#48445
  - PaddlePaddle/Paddle#48463
  - PaddlePaddle/PaddleSpeech#2715
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        import paddle
      File "/opt/venv/lib/python3.8/site-packages/paddle/fluid/core.py", line 29, in <module>
        from . import libpaddle
    ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
lookAlikes:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.8/site-packages/vtk/__init__.py", line 12, in <module>
        import vtkmodules
    ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
