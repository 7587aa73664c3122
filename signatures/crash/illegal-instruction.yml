id: illegal-instruction
area: crash
title:
  en: the build uses an instruction that this CPU lacks
  zh: 安装包用到了当前 CPU 不支持的指令
summary:
  en: The operating system stops the process at that instruction, so Python has no exception to show.
  zh: 执行到这条指令时进程被操作系统直接终止，所以没有 Python 异常。
match:
  - error: SIGILL|[Ii]llegal (?:hardware )?instruction|非法指令|trap invalid opcode
  - log: SIGILL|[Ii]llegal (?:hardware )?instruction|非法指令|trap invalid opcode
    hasError: false
  - prose: SIGILL|[Ii]llegal (?:hardware )?instruction|非法指令|trap invalid opcode
    hasError: false
unless:
  log: illegal instruction was encountered|cudaErrorIllegalInstruction|search_mobius_index
causes:
  - en: The official x86 wheels need AVX, and this processor or virtual machine lacks it.
    zh: CPU 或虚拟机不支持 AVX，而官方 x86 安装包需要它。
    status: confirmed
    unless:
      - log: aarch64|armv[78]|arm64-v8a|[Jj]etson|[Rr]aspberry|树莓派|鲲鹏|飞腾|(?:RK|rk)3\d\d\d|[Aa]ndroid
      - log: Apple [Ss]ilicon
      - log: \b[Mm][1-4]\b
        os: macos
    fixes:
      - en: Check whether the CPU, or the virtual machine, offers AVX. If not, move to one that does or build with `-DWITH_AVX=OFF`; no-AVX wheels ended with 2.4.
        zh: 检查 CPU（或虚拟机）是否支持 AVX。不支持的话请换机器，或加上 `-DWITH_AVX=OFF` 从源码编译；noavx 安装包只提供到 2.4。
    sources:
      - PaddlePaddle/Paddle#58
      - PaddlePaddle/book#434
      - PaddlePaddle/PaddleSpeech#4122
  - en: Some builds, above all 2.6.x for Linux CPU, fail even on CPUs with AVX2.
    zh: 部分安装包（主要是 2.6.x 的 Linux CPU 版）在支持 AVX2 的 CPU 上也会崩溃。
    status: confirmed
    when:
      - paddle: "2.6"
      - log: avx2|AVX2
    unless:
      - paddle: <2.6
      - log: aarch64|armv[78]|arm64-v8a|[Jj]etson|[Rr]aspberry|树莓派|鲲鹏|飞腾|(?:RK|rk)3\d\d\d|[Aa]ndroid
      - log: Apple [Ss]ilicon
      - log: \b[Mm][1-4]\b
        os: macos
    fixes:
      - en: If the CPU does have AVX, try another release; 2.5.2 has worked where 2.6 failed.
        zh: 如果 CPU 支持 AVX，请换一个版本；有用户从 2.6 换到 2.5.2 后恢复正常。
    sources:
      - PaddlePaddle/Paddle#60477
      - PaddlePaddle/Paddle#69003
      - PaddlePaddle/Paddle#71892
  - en: Paddle or a dependency was compiled for another ARM processor.
    zh: Paddle 或某个依赖是针对另一种 ARM 处理器编译的。
    status: inferred
    requires:
      log: aarch64|armv[78]|arm64-v8a|[Jj]etson|[Rr]aspberry|树莓派|鲲鹏|飞腾|(?:RK|rk)3\d\d\d|[Aa]ndroid
    fixes:
      - en: Run with `python -X faulthandler` to see which import dies, then install or build that package for this board.
        zh: 用 `python -X faulthandler` 运行，确认是哪个包崩溃，再为这台设备安装或编译对应的版本。
  - en: An x86 build is running under Rosetta on Apple silicon.
    zh: 在 Apple 芯片上通过 Rosetta 运行了 x86 版本。
    status: inferred
    requires:
      - log: Apple [Ss]ilicon
      - log: \b[Mm][1-4]\b
        os: macos
    fixes:
      - en: Use an arm64 Python and install Paddle 2.3 or later, which has native wheels.
        zh: 换用 arm64 版的 Python，并安装有原生安装包的 Paddle 2.3 或更高版本。
    sources:
      - PaddlePaddle/PaddleGAN#346
needs:
  - paddle
printed:
  - Illegal instruction (core dumped)
  - "[1]    22037 illegal hardware instruction (core dumped)  python"
  - "*** SIGILL (@0x7f4adaac38a6) received by PID 31500 (TID 0x7f4b1e5ca700) from PID 18446744073083304102; stack trace: ***"
  - "FatalError: Illegal instruction is detected by the operating system."
  - "traps: python3[1949029] trap invalid opcode ip:7fab8e85acda sp:7ffd48c44720 error:0 in libpaddle.so[7fab86400000+d82d000]"
sources:
  - PaddlePaddle/Paddle#58
  - PaddlePaddle/PaddleSpeech#4122
  - PaddlePaddle/Paddle#60477
  - PaddlePaddle/Paddle#69003
examples:
  - |
    Python exits at once:
    >>> import paddle
    Illegal instruction (core dumped)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    OSError: (External) CUDA error(715), an illegal instruction was encountered.
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    OSError: (External) CUDA error(700), an illegal memory access was encountered.
