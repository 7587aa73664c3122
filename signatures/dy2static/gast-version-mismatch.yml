id: gast-version-mismatch
area: dy2static
title:
  en: the installed gast does not suit this Paddle
  zh: gast 的版本与当前 Paddle 不匹配
summary:
  en: Early 2.x releases use the `gast` package to convert a model to a static graph. The model's code is not at fault.
  zh: Paddle 2.x 的早期版本依赖 `gast` 包做动转静，这个错误与模型代码无关。
refines: dy2static-conversion-failed
match:
  - error: module 'gast' has no attribute '(?:Index|Constant)'
    log: dygraph_to_static|jit\.save|to_static|x2paddle
causes:
  - en: "`gast` 0.4 removed `Index`, and releases before 0.3 lack `Constant`. Installing TensorFlow often changes the version."
    zh: "`gast` 0.4 删除了 `Index`，而 0.3 之前的版本没有 `Constant`。安装 TensorFlow 时经常会改动它的版本。"
    fixes:
      - en: Run `python -m pip install gast==0.3.3`, or upgrade Paddle.
        zh: 运行 `python -m pip install gast==0.3.3`，或升级 Paddle。
    sources: [PaddlePaddle/Paddle#31358, PaddlePaddle/PaddleOCR#2320]
printed:
  - "AttributeError: module 'gast' has no attribute 'Index'"
sources:
  [
    PaddlePaddle/PaddleOCR#2320,
    PaddlePaddle/PaddleClas#644,
    PaddlePaddle/PaddleSpeech#560,
    PaddlePaddle/X2Paddle#798,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "export.py", line 51, in main
        paddle.jit.save(net, 'out/net')
    AttributeError: module 'gast' has no attribute 'Index'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 40, in main
        tf.function(step)(x)
    AttributeError: module 'gast' has no attribute 'Index'
