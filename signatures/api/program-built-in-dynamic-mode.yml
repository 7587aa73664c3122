id: program-built-in-dynamic-mode
area: api
title:
  en: a static-graph program is loaded or copied in dynamic mode
  zh: 在动态图模式下加载或复制了静态图 Program
summary:
  en: Rebuilding the operators of a `Program` works only in static-graph mode. No argument of yours is missing.
  zh: 重建 `Program` 中的算子只能在静态图模式下进行，并不是调用时漏传了参数。
match:
  - error: to initialized? an Operator can ?not be None
    frames: _sync_with_cpp
causes:
  - en: Dynamic mode is on, by default or because another model in the process turned it on.
    zh: 当前处于动态图模式：可能是默认如此，也可能是同一进程里的其他模型开启的。
    status: inferred
    fixes:
      - en: Call `paddle.enable_static()` (on 1.x, `fluid.disable_dygraph()`) just before loading or running this model.
        zh: 在加载或运行这个模型之前调用 `paddle.enable_static()`（1.x 用 `fluid.disable_dygraph()`）。
      - en: If another model needs dynamic mode, run the two in separate processes.
        zh: 如果另一个模型需要动态图模式，请把两者放到不同的进程里。
printed:
  - "ValueError: `type` to initialized an Operator can not be None."
sources:
  - PaddlePaddle/PaddleFormers#1285
  - PaddlePaddle/RocketQA#41
examples:
  - |
    Traceback (most recent call last):
      File "/env/paddle/fluid/framework.py", line 3771, in _sync_with_cpp
        op = Operator(self, op_desc)
    ValueError: `type` to initialized an Operator can not be None.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        block.append_op(inputs=inputs)
    ValueError: `type` to initialized an Operator can not be None.
