id: operator-not-registered
area: inference
title:
  en: this build of Paddle does not have an operator that the model uses
  zh: 当前的 Paddle 缺少模型用到的算子
summary:
  en: A saved model refers to operators by name, and this build has none called {operator}.
  zh: 模型按名称引用算子，而当前版本里没有 {operator}。
match:
  - error: '[Oo]perator [("'']?(?P<operator>\w+)[)"'']? (?:has not been|is not) regist'
    unless:
      error: "GradOpMaker|GradOp"
  - error: op_info_ptr should not be null
    unless:
      error: GradOp
causes:
  - en: The operator was removed from newer releases.
    zh: 这个算子在新版本中已被移除。
    status: inferred
    requires:
      paddle: ">=2.5"
    fixes:
      - en: If the model is an old one, load it with the Paddle release that exported it, or export it again with the current one.
        zh: 如果模型比较旧，请用导出它的 Paddle 版本加载，或用当前版本重新导出。
    sources:
      - PaddlePaddle/Paddle.js#513
  - en: The model or code comes from another release than the Paddle that runs it, usually a newer one.
    zh: 模型或代码对应的 Paddle 版本与运行时不同，通常是运行时太旧。
    unless:
      error: 'nccl|[Oo]perator .?(?:c_|broadcast\b|allreduce\b)'
    fixes:
      - en: Use the same Paddle release, or inference library, that the model was made with.
        zh: 使用与生成模型时相同版本的 Paddle 或预测库。
    sources:
      - PaddlePaddle/PaddleOCR#1521
  - en: It is a communication operator, which CPU and Windows builds leave out.
    zh: 这是多卡通信算子，CPU 版和 Windows 版不包含它。
    status: inferred
    requires:
      error: 'nccl|[Oo]perator .?(?:c_|broadcast\b|allreduce\b)'
    fixes:
      - en: Run without the distributed options, or use the GPU build on Linux.
        zh: 关闭分布式相关选项，或在 Linux 上使用 GPU 版。
  - en: It may be a custom operator, of your own or of a toolkit, that this program has not loaded.
    zh: 它可能是你自己或套件提供的自定义算子，而当前程序没有加载。
    status: inferred
    when:
      - prose: "自定义 ?(?:算子|[Oo][Pp])|[Cc]ustom[ _]?[Oo]p"
      - log: "[Pp]addle3[Dd]"
    unless:
      - error: 'nccl|[Oo]perator .?(?:c_|broadcast\b|allreduce\b)'
      - log: '[Pp]addle\.?js'
    fixes:
      - en: In Python, import the operator's compiled module before loading the model. In C++, compile its sources into the program.
        zh: Python 中，在加载模型之前先导入编译好的算子模块；C++ 中，把算子源码一起编译进程序。
    sources:
      - PaddlePaddle/Paddle#33769
      - PaddlePaddle/Paddle3D#363
needs:
  - paddle
printed:
  - 'ValueError: Operator "sin" has not been registered.'
  - "NotFoundError: Operator (rnn) is not registered."
  - "RuntimeError: (NotFound) Operator (preln_residual_bias) is not registered."
  - "[Hint: op_info_ptr should not be null.] (at /paddle/paddle/fluid/framework/op_info.h:150)"
sources:
  - PaddlePaddle/Paddle.js#513
  - PaddlePaddle/PaddleOCR#1521
  - PaddlePaddle/Paddle#33769
  - PaddlePaddle/Paddle3D#363
examples:
  - |
    RuntimeError: (NotFound) Operator (rnn) is not registered.
      [Hint: op_info_ptr should not be null.] (at /paddle/paddle/fluid/framework/op_info.h:150)
  - |
    ValueError: Operator "sin" has not been registered.
  - |
    加载模型报错：
    [Hint: op_info_ptr should not be null.] (at /paddle/paddle/fluid/framework/op_info.h:150)
lookAlikes:
  - |
    RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered.
