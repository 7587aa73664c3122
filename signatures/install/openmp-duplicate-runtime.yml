id: openmp-duplicate-runtime
area: install
title:
  en: two copies of the OpenMP runtime are loaded
  zh: 进程里加载了两份 OpenMP 运行库
summary:
  en: Paddle ships Intel's OpenMP library, and another package in the environment loads a second copy.
  zh: Paddle 自带 Intel OpenMP 运行库，而环境里的另一个包又加载了一份。
outranks:
  - abort-signal-generic
match:
  - error: Initializing lib[ig]?omp[\w.]*, but found \S+ already initialized
  - log: Initializing lib[ig]?omp[\w.]*, but found \S+ already initialized
causes:
  - en: Another package, often Anaconda's MKL build of NumPy or PyTorch, carries its own copy.
    zh: 其他包也带了一份，常见的是 Anaconda 的 MKL 版 NumPy 或 PyTorch。
    status: suggested
    fixes:
      - en: Search the environment for `libiomp5*` and move the duplicate aside, or use a new environment with everything installed by pip.
        zh: 在环境里搜索 `libiomp5*`，把重复的那份移走；或者新建环境，所有包都用 pip 安装。
      - en: As a stopgap, set `KMP_DUPLICATE_LIB_OK=TRUE` before any import. It can cause crashes or wrong results.
        zh: 临时方案：在所有 import 之前设置环境变量 `KMP_DUPLICATE_LIB_OK=TRUE`，但可能导致崩溃或结果错误。
    sources:
      - PaddlePaddle/PaddleOCR#2780
      - PaddlePaddle/PaddleOCR#4041
      - PaddlePaddle/PaddleGAN#290
printed:
  - "OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized."
  - "OMP: Error #15: Initializing libiomp5.so, but found libiomp5.so already initialized."
sources:
  - PaddlePaddle/PaddleOCR#2780
  - PaddlePaddle/PaddleOCR#4041
  - PaddlePaddle/PaddleGAN#290
  - PaddlePaddle/PaddleOCR#4613
examples:
  - |
    The script crashes:
    OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.
lookAlikes:
  - |
    The demo fails:
    ./infer: error while loading shared libraries: libiomp5.so: cannot open shared object file: No such file or directory
