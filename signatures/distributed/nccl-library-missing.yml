id: nccl-library-missing
area: distributed
title:
  en: NCCL is not installed, or cannot be found
  zh: 没有安装 NCCL，或者找不到它
summary:
  en: NCCL carries the traffic between GPUs. It is separate from CUDA and cuDNN, and a plain one-card run does not need it.
  zh: NCCL 负责多卡之间的通信，独立于 CUDA 和 cuDNN；普通的单卡运行不需要它。
outranks:
  - cuda-dynamic-library-not-found
match:
  - error: 'dynamic library ?[(:] ?libnccl\.so|libnccl\.so[.\d]*: cannot open shared object'
  - log: 'You may need to install .nccl2.'
    error: 'SIGSEGV|[Ss]egmentation [Ff]ault|段错误'
  - log: 'You may need to install .nccl2.|libnccl\.so[.\d]*: cannot open shared object'
    hasError: false
causes:
  - en: '`libnccl.so` is not on the library search path.'
    zh: 动态库搜索路径中没有 `libnccl.so`。
    fixes:
      - en: Install NCCL 2 for your CUDA version and add its directory to `LD_LIBRARY_PATH`. If that holds only `libnccl.so.2`, run `ln -s libnccl.so.2 libnccl.so` there.
        zh: 安装与 CUDA 版本对应的 NCCL 2，并把所在目录加入 `LD_LIBRARY_PATH`。如果目录里只有 `libnccl.so.2`，在该目录执行 `ln -s libnccl.so.2 libnccl.so`。
      - en: For one card, set `CUDA_VISIBLE_DEVICES=0` and run the script without `paddle.distributed.launch`.
        zh: 只用单卡的话，设置 `CUDA_VISIBLE_DEVICES=0`，并且不要通过 `paddle.distributed.launch` 启动。
    sources:
      - PaddlePaddle/PaddleClas#1527
      - PaddlePaddle/Paddle#24657
      - PaddlePaddle/PaddleOCR#3327
needs:
  - cuda
printed:
  - 'W0124 17:39:37.448936 6056 dynamic_loader.cc:238] You may need to install ''nccl2'' from NVIDIA official website: https://developer.nvidia.com/nccl/nccl-downloadbefore install PaddlePaddle.'
  - 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (libnccl.so) that Paddle depends on is not configured correctly. (error code is libnccl.so: cannot open shared object file: No such file or directory)'
sources:
  - PaddlePaddle/PaddleClas#1527
  - PaddlePaddle/Paddle#24657
  - PaddlePaddle/PaddleOCR#3327
  - PaddlePaddle/PaddleNLP#1646
examples:
  - |
    RuntimeError: (PreconditionNotMet) The third-party dynamic library (libnccl.so) that Paddle depends on is not configured correctly. (error code is libnccl.so: cannot open shared object file: No such file or directory)
lookAlikes:
  - |
    RuntimeError: (PreconditionNotMet) The third-party dynamic library (libcudnn.so) that Paddle depends on is not configured correctly. (error code is libcudnn.so: cannot open shared object file: No such file or directory)
