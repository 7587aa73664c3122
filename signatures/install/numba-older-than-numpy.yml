id: numba-older-than-numpy
area: install
title:
  en: Numba is too old for the installed NumPy
  zh: Numba 版本太旧，与当前的 NumPy 不兼容
summary:
  en: Numba usually arrives as a dependency of librosa, and each release supports only a range of NumPy versions.
  zh: Numba 通常是作为 librosa 的依赖装上的，每个版本只支持一定范围的 NumPy。
refines: numpy-too-new
match:
  - error: initialization of _internal failed without raising
    frames: numba
  - error: Numba needs NumPy [\d.]+ or less
causes:
  - en: NumPy was upgraded and Numba was not.
    zh: NumPy 升级了，而 Numba 没有。
    status: inferred
    fixes:
      - en: Run `python -m pip install -U numba`. If another package pins Numba below 0.57, install `"numpy<1.24"` instead.
        zh: 执行 `python -m pip install -U numba`；如果其他包把 Numba 限制在 0.57 以下，则改为安装 `"numpy<1.24"`。
printed:
  - "SystemError: initialization of _internal failed without raising an exception"
sources:
  - PaddlePaddle/PaddleGAN#759
  - PaddlePaddle/PaddleSpeech#3351
examples:
  - |
    Traceback (most recent call last):
      File "/env/numba/np/ufunc/decorators.py", line 21, in run
        from numba.np.ufunc import _internal
    SystemError: initialization of _internal failed without raising an exception
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ModuleNotFoundError: No module named 'numba'
