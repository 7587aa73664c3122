id: ctc-decoders-not-built
area: install
title:
  en: DeepSpeech's CTC decoder is not installed
  zh: 没有安装 DeepSpeech 的 CTC 解码器
summary:
  en: "`swig_decoders` is a C++ extension that is compiled from the repository; installing Paddle does not bring it."
  zh: "`swig_decoders` 是需要从仓库源码编译的 C++ 扩展，安装 Paddle 时不会带上它。"
match:
  - error: No module named '?_?swig_decoders|'swig_decoders\S*' distribution was not found
causes:
  - en: The decoder was never built for this Python, or its build failed unnoticed.
    zh: 没有为当前 Python 编译过解码器，或者编译失败了而没有察觉。
    status: inferred
    fixes:
      - en: Install `swig` and a C++ compiler, run `setup.sh` in the `decoders/swig` folder with the same Python, and read its first error if it fails.
        zh: 先安装 `swig` 和 C++ 编译器，再用同一个 Python 环境在 `decoders/swig` 目录下运行 `setup.sh`；如果失败，请看它的第一条报错。
sources:
  - PaddlePaddle/PaddleSpeech#113
  - PaddlePaddle/PaddleSpeech#347
  - PaddlePaddle/PaddleSpeech#569
  - PaddlePaddle/models#376
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ModuleNotFoundError: No module named 'swig_decoders'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ModuleNotFoundError: No module named 'soundfile'
