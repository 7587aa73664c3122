id: vector-search-library-illegal-instruction
area: crash
title:
  en: PaddleClas's prebuilt search library does not suit this CPU
  zh: PaddleClas 预编译的检索库不适用于当前 CPU
summary:
  en: The crash is in the Möbius index library. Paddle only catches the signal and prints the banner.
  zh: 崩溃发生在 Möbius 检索库里，Paddle 只是捕获了信号并打印出来。
outranks:
  - illegal-instruction
match:
  - error: SIGILL|Illegal instruction|非法指令
    log: (?:search|build)_mobius_index
causes:
  - en: "`index.so` was compiled on a CPU with more instructions than this one."
    zh: "`index.so` 是在指令集更多的 CPU 上编译的。"
    status: inferred
    fixes:
      - en: Delete `index.so` in `deploy/vector_search`, and run `make` there to rebuild it on this machine.
        zh: 删除 `deploy/vector_search` 下的 `index.so`，并在该目录执行 `make`，在本机重新编译。
sources:
  - PaddlePaddle/PaddleClas#912
  - PaddlePaddle/PaddleClas#962
  - PaddlePaddle/PaddleClas#1100
examples:
  - |
    C++ Traceback (most recent call last):
    0   search_mobius_index

    Error Message Summary:
    FatalError: `Illegal instruction` is detected by the operating system.
lookAlikes:
  - |
    >>> import paddle
    Illegal instruction (core dumped)
