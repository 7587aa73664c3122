id: abort-signal-generic
area: crash
title:
  en: the process aborted after an earlier error
  zh: 进程因更早的错误而中止
summary:
  en: "`SIGABRT` is how native code gives up after an uncaught C++ exception or a corrupted heap. The reason is normally printed just above the banner."
  zh: C++ 异常未被捕获或堆内存被破坏时，进程会以 `SIGABRT` 中止，原因一般就打印在这段提示的上方。
consequence: true
fallback: true
match:
  - error: 'SIGABRT|Process abort signal|Aborted \(core dumped\)|double free or corruption|free\(\): invalid|corrupted (?:size vs|double-linked)|munmap_chunk\(\)'
  - log: 'SIGABRT|Process abort signal|Aborted +\(core dumped\)'
causes:
  - en: Native code corrupted the heap.
    zh: 底层代码破坏了堆内存。
    status: inferred
    requires:
      log: 'double free|free\(\): invalid|corrupted (?:size|double)|munmap_chunk'
    when:
      log: 'double free|free\(\): invalid|corrupted (?:size|double)|munmap_chunk'
    fixes:
      - en: Run with one thread and no data-loading workers, and post a `gdb` backtrace (`bt`) if it still aborts.
        zh: 改成单线程、不开数据读取子进程再运行；如果仍然中止，请贴出 `gdb` 的调用栈（`bt`）。
  - en: Another error came first.
    zh: 在此之前已经发生了别的错误。
    fixes:
      - en: Look above the banner for `terminate called` or `what():`, and add those lines and the ones before them to this issue.
        zh: 在这段提示上方查找 `terminate called` 或 `what():`，把这几行及其之前的日志补充到 issue 里。
    sources:
      - PaddlePaddle/Paddle#48167
      - PaddlePaddle/PaddleSeg#939
      - PaddlePaddle/PaddleOCR#1680
  - en: GPU memory ran out.
    zh: 显存不足。
    requires:
      log: "ThrowExceptionToPython"
    unless:
      device: cpu
    fixes:
      - en: Use a smaller batch, or stop whatever else is using the card.
        zh: 调小 batch size，或结束其他占用显存的进程。
    sources:
      - PaddlePaddle/PaddleSeg#3202
printed:
  - "FatalError: A serious error (Process abort signal) is detected by the operating system. (at /paddle/paddle/fluid/platform/init.cc:303)"
  - "FatalError: `Process abort signal` is detected by the operating system."
  - "[SignalInfo: *** SIGABRT (@0x3e800060af7) received by PID 396023 (TID 0x7fcfed7c0740) from PID 396023 ***]"
  - Aborted (core dumped)
sources:
  - PaddlePaddle/Paddle#48167
  - PaddlePaddle/PaddleSeg#939
  - PaddlePaddle/PaddleOCR#1680
  - PaddlePaddle/PaddleSeg#3202
examples:
  - |
    The demo dies with:
    FatalError: `Process abort signal` is detected by the operating system.
      [SignalInfo: *** SIGABRT (@0x3e800060af7) received by PID 3960 (TID 0x7fcfed7c0740) from PID 3960 ***]
lookAlikes:
  - |
    ERROR 2021-06-01 10:00:03,121 launch_utils.py:545] ABORT!!! Out of all 2 trainers, the trainer process with rank=[1] was aborted. Please check its log.
