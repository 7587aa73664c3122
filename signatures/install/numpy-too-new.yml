id: numpy-too-new
area: install
title:
  en: a package does not fit the installed NumPy version
  zh: 某个包与当前的 NumPy 版本不兼容
summary:
  en: The package in the last frames of the traceback was written or compiled for another NumPy.
  zh: 报错栈最后几层所在的包是按另一个 NumPy 版本编写或编译的。
match:
  - error: module 'numpy' has no attribute '(?:bool|int|float|object|complex|str|long|unicode|sctypes|typeDict|asscalar|bool8|float_|product)'
  - error: was removed in the NumPy 2\.0|compiled using NumPy 1\.x cannot be run in|compiled against ABI version 0x1000009|_ARRAY_API not found|Expected 96 from C header, got 88|numpy\.core\.(?:multiarray|umath) failed to import|module compiled against A[PB]I version
  - error: '^(?:ValueError: )?numpy\.(?:ndarray|dtype|ufunc) size changed'
  - prose: '[Nn]um[Pp]y ?(?:[>=]=? ?)?2\.\d.{0,60}(?:no longer work|not work|break|fail|incompatible|报错|不兼容)'
    hasError: false
    confidence: possible
causes:
  - en: NumPy 1.24 removed aliases such as `np.int`, `np.bool` and `np.complex`.
    zh: NumPy 1.24 移除了 `np.int`、`np.bool`、`np.complex` 等别名。
    status: confirmed
    requires:
      error: has no attribute '(?:bool|int|float|object|complex|str|long|unicode)'
    fixes:
      - en: Upgrade the package in the last frame; in your own code, write plain `int`, `bool` and so on.
        zh: 升级报错栈最后一层所在的包；如果是自己的代码，直接改用 `int`、`bool` 等内置类型。
      - en: Or go back with `python -m pip install "numpy<1.24"` (Python 3.11 or older).
        zh: 也可以降级：`python -m pip install "numpy<1.24"`（需要 Python 3.11 或更低）。
        unless:
          python: ">=3.12"
    sources:
      - PaddlePaddle/PaddleOCR#8743
      - PaddlePaddle/PaddleOCR#11707
      - PaddlePaddle/PaddleOCR#9540
  - en: A package was compiled against a newer NumPy than the installed one.
    zh: 某个包编译时用的 NumPy 比当前安装的新。
    status: inferred
    requires:
      - log: compiled against API version
      - error: Expected (?:88|96) from C header, got 80
    unless:
      error: has no attribute '(?:bool|int|float|object|complex|str|long|unicode)'
    fixes:
      - en: 'Upgrade NumPy within 1.x: `python -m pip install -U "numpy<2"`.'
        zh: 在 1.x 范围内升级 NumPy：`python -m pip install -U "numpy<2"`。
    sources:
      - PaddlePaddle/book#503
      - PaddlePaddle/PaddleRS#209
  - en: NumPy 2 is installed beside packages made for NumPy 1, such as imgaug, older OpenCV or older Paddle.
    zh: 环境里是 NumPy 2，而 imgaug、旧版 OpenCV、旧版 Paddle 等只支持 NumPy 1。
    status: confirmed
    unless:
      - error: has no attribute '(?:bool|int|float|object|complex|str|long|unicode)'
      - error: "'typeDict'|'asscalar'"
      - log: compiled against API version
      - error: Expected (?:88|96) from C header, got 80
    fixes:
      - en: Run `python -m pip install -U "numpy<2"` (Python 3.12 or older), or upgrade the package that fails.
        zh: 执行 `python -m pip install -U "numpy<2"`（需要 Python 3.12 或更低），或者升级报错的那个包。
    sources:
      - PaddlePaddle/PaddleOCR#13152
      - PaddlePaddle/PaddleOCR#13991
  - en: The code uses a name that later NumPy 1.x releases removed.
    zh: 代码用到了 NumPy 1.x 后期版本已移除的名字。
    status: inferred
    requires:
      error: "'typeDict'|'asscalar'"
    fixes:
      - en: Upgrade the package in the last frame of the traceback.
        zh: 升级报错栈最后一层所在的包。
printed:
  - "AttributeError: module 'numpy' has no attribute 'bool'."
  - "AttributeError: module 'numpy' has no attribute 'int'."
  - "ImportError: numpy.core.multiarray failed to import"
  - "RuntimeError: module compiled against API version 0xb but this version of numpy is 0xa"
sources:
  - PaddlePaddle/PaddleOCR#8743
  - PaddlePaddle/PaddleOCR#11707
  - PaddlePaddle/PaddleOCR#9540
  - PaddlePaddle/book#503
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    AttributeError: module 'numpy' has no attribute 'int'.
  - |
    Traceback (most recent call last):
      File "demo.py", line 12, in <module>
        import cv2
    ImportError: numpy.core.multiarray failed to import
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject
lookAlikes:
  - |
    utils.py:26: DeprecationWarning: `np.int` is a deprecated alias for the builtin `int`.
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    KeyError: 'label'
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    AttributeError: module 'numpy' has no attribute 'arrray'
