id: host-out-of-memory
area: memory
title:
  en: the machine ran out of RAM
  zh: 主机内存不足
summary:
  - en: An allocation of {bytes} bytes of main memory failed. This is RAM, not GPU memory.
    zh: 申请 {bytes} 字节的主机内存失败。不足的是内存，不是显存。
  - en: This is main memory, not GPU memory. On Linux, a bare `Killed` usually means that the system ended the process for using too much of it.
    zh: 不足的是内存，不是显存。在 Linux 上只打印一句 `Killed`，通常是进程占用内存过多而被系统终止。
match:
  - error: Fail to alloc memory of (?P<bytes>\d+) size
  - error: Fail to allocate CPU memory|posix_memalign.*(?:12 != 0|12 vs\. 0)|Alloc \d+ error|MemoryError:? (?:bad allocation|Unable to allocate)|\[Errno 12\] Cannot allocate memory
  - error: ^MemoryError:? *$
    unless:
      log: on GPU|ResourceExhausted
  - error: std::bad_alloc
    confidence: possible
  - log: '^\W{0,3}(?:Killed|已杀死)\W{0,3}$|: line \d+: +\d+ Killed'
    hasError: false
  - error: ^(?:SIGKILL|Killed)
    log: '^\W{0,3}(?:Killed|已杀死)\W{0,3}$|: line \d+: +\d+ Killed'
  - prose: (?:被|打印|显示|提示|出现) ?[Kk]illed|(?:was|gets?|got) [Kk]illed
    hasError: false
    confidence: possible
causes:
  - en: One tensor is far too large, because of an oversized input or dimension setting.
    zh: 输入或某个维度配置过大，导致单个 Tensor 过大。
    requires:
      error: (?:memory of|Alloc|size =) \d{10,}|allocate [\d.]+ [GT]iB
    when:
      error: (?:memory of|Alloc|size =) \d{12,}
    fixes:
      - en: Check the input size, and settings such as the vocabulary size, id range and embedding width.
        zh: 检查输入尺寸，以及词表大小、id 范围、embedding 维度等配置。
    sources: [PaddlePaddle/Paddle#11082, PaddlePaddle/PaddleRec#746]
  - en: The job needs more RAM than the machine or its container allows.
    zh: 任务需要的内存超过了机器或容器的上限。
    fixes:
      - en: Lower the batch size, the input size or the number of data-loading workers, or raise the memory limit.
        zh: 调小 batch size、输入尺寸或数据加载进程数，或提高内存配额。
      - en: Confirm it with `dmesg | grep -i 'killed process'`, or watch `free -h` during the run.
        zh: 可以用 `dmesg | grep -i 'killed process'` 确认，或在运行时观察 `free -h`。
        requires:
          log: "[Kk]illed|已杀死"
        unless:
          os: [windows, macos]
    sources: [PaddlePaddle/PaddleOCR#3546, PaddlePaddle/Paddle#20784, PaddlePaddle/PaddleOCR#2656]
printed:
  - "ResourceExhaustedError: Fail to alloc memory of 5060694016 size."
  - "Check failed: posix_memalign(&ptr, 32ul, size) == 0 (12 vs. 0)"
  - "Fail to allocate CPU memory: size"
sources:
  [
    PaddlePaddle/PaddleOCR#3546,
    PaddlePaddle/Paddle#20784,
    PaddlePaddle/Paddle#11082,
    PaddlePaddle/PaddleOCR#2656,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 32, in main
        out = net(x)
    MemoryError: (ResourceExhausted) Fail to alloc memory of 8589934592 size, error code is 12.
  - title: Training crashes in the second epoch
    body: |
      ```
      epoch 1 step 400 loss 0.52
      run.sh: line 12:  4211 Killed    python train.py
      ```
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 44, in main
        create_predictor(config)
    MemoryError: std::bad_alloc
  - |
    Traceback (most recent call last):
      File "train.py", line 34, in main
        import sklearn
    ImportError: libgomp.so.1: cannot allocate memory in static TLS block
  - |
    Traceback (most recent call last):
      File "train.py", line 32, in main
        out = net(x)
    MemoryError: (ResourceExhausted) Out of memory error on GPU 0. Cannot allocate 1.000000GB memory on GPU 0, available memory is only 20.000000MB.
