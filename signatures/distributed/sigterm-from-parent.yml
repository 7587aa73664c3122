id: sigterm-from-parent
area: distributed
title:
  en: the process was stopped from outside
  zh: 进程被外部信号终止
summary:
  en: "`SIGTERM` is a request to stop, sent by another process. The stack shows only what this process was doing at that moment, not a fault."
  zh: "`SIGTERM` 是其他进程发来的终止请求。这里的调用栈只反映进程当时在做什么，并不是出错位置。"
consequence: true
fallback: true
match:
  - error: "SIGTERM|Termination signal"
  - log: '\*\*\* SIGTERM|Termination signal.{0,2} is detected'
causes:
  - en: The launcher stopped this rank because another one had failed.
    zh: 其他 rank 先出错，启动器随后终止了这个进程。
    status: inferred
    fixes:
      - en: In a multi-card job, read the other `log/workerlog.N` files and find the rank that ends with a different error.
        zh: 如果是多卡任务，请查看其他 `log/workerlog.N`，找到报错与此不同的那个 rank。
    sources:
      - PaddlePaddle/Paddle#72655
      - PaddlePaddle/Paddle#24116
      - PaddlePaddle/Paddle#33772
  - en: A script, a scheduler or a `kill` command sent the signal.
    zh: 信号来自脚本、调度系统或手动执行的 `kill`。
    when:
      prose: '\bkill'
    fixes:
      - en: The number after `from PID` is the sender. If you stopped the process yourself, the banner is harmless.
        zh: "`from PID` 后面的数字就是发送方的进程号。如果是你主动结束的进程，这段提示可以忽略。"
    sources:
      - PaddlePaddle/Paddle#57534
      - PaddlePaddle/Paddle#13599
printed:
  - "FatalError: `Termination signal` is detected by the operating system."
  - "*** SIGTERM (@0x3e80000335c) received by PID 13321 (TID 0x7f33bbbd1700) from PID 13148; stack trace: ***"
sources:
  - PaddlePaddle/Paddle#72655
  - PaddlePaddle/Paddle#24116
  - PaddlePaddle/Paddle#33772
  - PaddlePaddle/Paddle#57534
examples:
  - |
    workerlog.0 ends with this error:
    FatalError: `Termination signal` is detected by the operating system.
      [SignalInfo: *** SIGTERM (@0x5b909) received by PID 3751 (TID 0x79a165a56740) from PID 3750 ***]
lookAlikes:
  - |
    FatalError: `Segmentation fault` is detected by the operating system.
      [SignalInfo: *** SIGSEGV (@0x0) received by PID 812 (TID 0x7f0a2f217700) from PID 0 ***]
