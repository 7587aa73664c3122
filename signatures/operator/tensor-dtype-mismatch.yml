id: tensor-dtype-mismatch
area: operator
title:
  en: a tensor has the wrong dtype for the operator
  zh: Tensor 的数据类型与算子的要求不符
summary:
  - en: The operator got {actual} where it needs {expected}. In these messages `float` is float32, `double` is float64 and `int` is int32.
    zh: 算子需要 {expected}，实际收到的是 {actual}。报错中的 `float` 指 float32，`double` 指 float64，`int` 指 int32。
  - en: "Paddle does not convert this input for you: it must have a dtype that the operator accepts and that agrees with the other operands."
    zh: Paddle 不会自动转换这个输入：它的类型必须是算子支持的，并且与其他操作数一致。
match:
  - error: Tensor holds the wrong type, it holds (?P<actual>[\w:]+), but desires to be (?P<expected>[\w:]+)
  - error: Tensor holds the wrong type|The type of data we are trying to retrieve|dtype\(\) == \S*CppTypeToDataType|Type promotion only support|input and filter data type should be consistent|Tensors in the input must have the same data type|Input tensors must be same type
  - error: DataType of .*(?:must be (?:consistent|the same)|has different data type)
  - error: "[Tt]he data type of .{1,120} must be .{1,200}but received"
  - prose: "[Tt]ype ?[Pp]romotion.{0,12}(?:报错|出错|[Ee]rror|fail)"
    hasError: false
    confidence: possible
  - error: em[eb]+dding input only support int
causes:
  - en: Labels or ids are int32. On Windows, NumPy before 2.0 makes int32 arrays by default, so code that works on Linux fails there.
    zh: 标签或 id 是 int32。Windows 上 NumPy 2.0 之前默认生成 int32 数组，所以在 Linux 上正常的代码到这里会报错。
    status: confirmed
    requires:
      - error: holds int(?:32_t)?, but desires to be (?:int64_t|__int64|long)
      - error: \(int64\) does not match the type of data \(int32\)
    when:
      os: windows
    fixes:
      - en: "Name the dtype where the labels or ids are made: `np.array(label, dtype='int64')`."
        zh: 在生成标签或 id 的地方显式指定类型：`np.array(label, dtype='int64')`。
    sources: [PaddlePaddle/PaddleFormers#500, PaddlePaddle/PaddleOCR#3427, PaddlePaddle/Paddle#31413]
  - en: From Paddle 3.0, only float with float and real with complex are converted automatically. Mixing in an integer or a bool, which 2.x allowed, now raises.
    zh: Paddle 3.0 只在浮点数之间、实数与复数之间自动提升类型；2.x 允许的整数或 bool 混合运算现在会报错。
    status: confirmed
    requires:
      - error: Type promotion only
      - prose: "[Tt]ype ?[Pp]romotion"
    fixes:
      - en: Cast one operand, as in `mask.astype(x.dtype)`. If the line is in a model repository, update that repository.
        zh: 显式转换其中一个操作数，例如 `mask.astype(x.dtype)`；如果出错的是模型库里的代码，请更新该模型库。
    sources: [PaddlePaddle/Paddle#63842, PaddlePaddle/PaddleSpeech#3817]
  - en: Half-precision and float32 tensors meet in one operator.
    zh: 同一个算子里混用了半精度和 float32 的 Tensor。
    status: inferred
    requires:
      - error: (?:holds|to be|type is|data|retrieve|Get|!=) \(?[\w:]*float16
    fixes:
      - en: Turn FP16 or AMP off to confirm it, then cast that operator's inputs to one dtype.
        zh: 先关闭 FP16 或 AMP 确认，再把该算子的输入转成同一类型。
  - en: The data reaches the operator in another dtype than it needs, such as NumPy's default float64 against float32 weights.
    zh: 传入的数据类型不对，例如 NumPy 默认的 float64 遇上了 float32 的权重。
    status: suggested
    unless:
      - error: holds int(?:32_t)?, but desires to be (?:int64_t|__int64|long)
      - error: \(int64\) does not match the type of data \(int32\)
      - error: Type promotion only
    fixes:
      - en: Print the `dtype` of each input at the failing line and convert it with `astype`. Features are usually `float32`; class labels and ids are usually `int64`.
        zh: 在出错的那一行打印各输入的 `dtype`，再用 `astype` 转换。特征一般用 `float32`，类别标签和 id 一般用 `int64`。
    sources: [PaddlePaddle/Paddle#37775, PaddlePaddle/Paddle#62327, PaddlePaddle/Paddle#24234]
printed:
  - "ValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t."
  - The type of data we are trying to retrieve does not match the type of data currently contained in the container.
  - Type promotion only support calculations between floating-point numbers and between complex and real numbers.
sources:
  [
    PaddlePaddle/PaddleFormers#500,
    PaddlePaddle/Paddle#37775,
    PaddlePaddle/Paddle#62327,
    PaddlePaddle/Paddle#31413,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 51, in main
        loss = criterion(logits, label)
    ValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t.
  - |
    Traceback (most recent call last):
      File "train.py", line 32, in main
        y = mask * x
    TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between complex and real numbers. But got different data type x: bool, y: float32.
  - |
    Traceback (most recent call last):
      File "train.py", line 31, in main
        y = conv(x)
    TypeError: The data type of 'input' in Conv2D must be ['float16', 'float32', 'float64'], but received int32.
  - |
    Traceback (most recent call last):
      File "train.py", line 36, in main
        loss = bce(x, y)
    ValueError: (InvalidArgument) The DataType of sigmoid_cross_entropy_with_logits Op's duplicable Variable X must be consistent. The current variable type is (float), but the previous variable type is (int64_t).
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    NotImplementedError: (Unimplemented) emebdding input only support int16, int32 and int64
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 31, in main
        y = conv(x)
    RuntimeError: (NotFound) Operator conv2d does not have kernel for data_type[uint8_t]:data_layout[ANY_LAYOUT]:place[CPUPlace]:library_type[PLAIN].
