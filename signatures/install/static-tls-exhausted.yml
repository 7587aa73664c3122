id: static-tls-exhausted
area: install
title:
  en: a library is loaded too late to get thread-local storage
  zh: 动态库加载得太晚，静态 TLS 空间已用完
summary:
  en: This is not a shortage of RAM. glibc reserves little room for such libraries, so the order of loading matters.
  zh: 这不是内存不足。glibc 为这类动态库预留的空间很小，所以加载顺序会影响结果。
outranks:
  - host-out-of-memory
match:
  - error: cannot load any more object with static TLS|cannot allocate memory in static TLS block
causes:
  - en: Libraries loaded earlier have used up the room.
    zh: 先加载的动态库已经占满了这块空间。
    status: inferred
    when:
      error: '(?P<library>/\S*libgomp[\w.-]*): cannot allocate'
    fixes:
      - en: "Load it first: run `export LD_PRELOAD={library}` before starting Python."
        zh: 让它最先加载：启动 Python 前执行 `export LD_PRELOAD={library}`。
      - en: Move the import that fails to the top of the script.
        zh: 把报错的那条 import 移到脚本最前面。
      - en: If that does not help, use a system with a newer glibc, such as Paddle's Docker image.
        zh: 如果仍然报错，请换用 glibc 较新的系统，例如 Paddle 官方 Docker 镜像。
        unless:
          error: '(?P<library>/\S*libgomp[\w.-]*): cannot allocate'
printed:
  - "ImportError: dlopen: cannot load any more object with static TLS"
sources:
  - PaddlePaddle/PaddleRec#252
  - PaddlePaddle/PaddleCustomDevice#374
  - PaddlePaddle/PaddleClas#2720
  - PaddlePaddle/models#3007
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ImportError: /opt/venv/lib/python3.8/site-packages/scikit_learn.libs/libgomp-d22c30c5.so.1.0.0: cannot allocate memory in static TLS block
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        import paddle
      File "/opt/venv/lib/python3.8/site-packages/paddle/fluid/core.py", line 29, in <module>
        from . import libpaddle
    ImportError: dlopen: cannot load any more object with static TLS
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    OSError: [Errno 12] Cannot allocate memory
