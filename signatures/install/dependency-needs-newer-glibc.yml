id: dependency-needs-newer-glibc
area: install
title:
  en: a package other than Paddle needs a newer C or C++ runtime
  zh: Paddle 之外的某个包需要更新的 C/C++ 运行库
summary:
  en: The file after "required by" was built on a newer system than this one. Reinstalling Paddle will not change that.
  zh: “required by”后面的文件是在比本机更新的系统上编译的，重装 Paddle 解决不了。
fallback: true
match:
  - error: version .?(?:GLIBCXX|CXXABI|GLIBC)_\d[.\d]*.? not found \(required by \S*[/\w]
    unless:
      - error: required by \S*(?:[/\\]paddle[/\\](?:fluid|base|libs)|libpaddle|py_paddle|_swig_paddle)
      - log: Can not import (?:paddle|avx|noavx) core
causes:
  - en: Its build needs a newer glibc.
    zh: 它的预编译文件需要更新的 glibc。
    status: inferred
    requires:
      error: GLIBC_\d
    fixes:
      - en: Install an older release of that package, build it from source, or use a newer Docker image. Do not replace the system's glibc in place.
        zh: 安装该包较旧的版本、从源码编译，或使用更新的 Docker 镜像。不要直接替换系统的 glibc。
  - en: The libstdc++ that was loaded is too old.
    zh: 实际加载的 libstdc++ 太旧。
    status: inferred
    requires:
      error: GLIBCXX|CXXABI
    fixes:
      - en: Upgrade libstdc++; with conda, run `conda install -c conda-forge libstdcxx-ng` and put `$CONDA_PREFIX/lib` first in `LD_LIBRARY_PATH`.
        zh: 升级 libstdc++；使用 conda 时可执行 `conda install -c conda-forge libstdcxx-ng`，并把 `$CONDA_PREFIX/lib` 放在 `LD_LIBRARY_PATH` 最前面。
sources:
  - PaddlePaddle/PaddleSpeech#3553
  - PaddlePaddle/PaddleMIX#242
  - PaddlePaddle/PaddleSpeech#2752
  - PaddlePaddle/PaddleSpeech#3688
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by /env/opencc/clib/opencc_clib.so)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ImportError: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by /env/paddle/base/libpaddle.so)
