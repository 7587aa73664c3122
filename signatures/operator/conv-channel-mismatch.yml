id: conv-channel-mismatch
area: operator
title:
  en: the convolution gets the wrong number of channels
  zh: 输入的通道数与卷积层不匹配
summary:
  en: By default a convolution reads axis 1 as the channels (N, C, H, W), and that size must equal the layer's `in_channels`.
  zh: 卷积默认把第 1 维当作通道（N、C、H、W），它的大小必须等于该层的 `in_channels`。
match:
  - error: number of input(?:'s)? channels should be equal to filter|(?:input_channels|in_dims\[1\]) == filter_dims\[1\]
causes:
  - en: The image is still channels-last (H, W, C).
    zh: 图像仍是通道在最后的排布（H、W、C）。
    requires:
      error: input's shape is \[-?\d+, \d{2,}, \d+, [134]\]
    fixes:
      - en: Transpose the batch with `x.transpose([0, 3, 1, 2])`. `reshape` would scramble the pixels.
        zh: 用 `x.transpose([0, 3, 1, 2])` 调整维度顺序；不要用 `reshape`，那会打乱像素。
    sources: [PaddlePaddle/PaddleSeg#1870]
  - en: The image has another number of channels than the model takes, such as greyscale or RGBA for an RGB model.
    zh: 图像的通道数与模型要求的不同，例如把灰度图或 RGBA 图传给了 RGB 模型。
    status: inferred
    requires:
      error: (?:input's channels (?:is|are) |input channels is \[|input_channels:|in_dims\[1\]:)[1-4]\b.*(?:filter's channels (?:is|are) |filter channel is \[|groups:)[1-4]\b
    fixes:
      - en: Convert the image, for example with `img.convert('RGB')`, or set the model's input channels to match.
        zh: 转换图像（如 `img.convert('RGB')`），或相应修改模型的输入通道数。
  - en: The layer's `in_channels` differs from what comes before it, as after changing a backbone or pruning, or the weights belong to another configuration.
    zh: 该层的 `in_channels` 与上游的输出不一致，常见于更换 backbone、剪枝之后，或权重来自另一份配置。
    status: inferred
    unless:
      - error: input's shape is \[-?\d+, \d{2,}, \d+, [134]\]
      - error: (?:input's channels (?:is|are) |input channels is \[|input_channels:|in_dims\[1\]:)[1-4]\b.*(?:filter's channels (?:is|are) |filter channel is \[|groups:)[1-4]\b
    fixes:
      - en: Print the shape just before this layer and make `in_channels` agree; check that the weights and the configuration belong together.
        zh: 在该层之前打印形状并相应修改 `in_channels`，同时确认权重与配置是配套的。
    sources: [lyuwenyu/RT-DETR#29]
printed:
  - The number of input's channels should be equal to filter's channels * groups for Op(Conv).
sources: [PaddlePaddle/PaddleSeg#1870, PaddlePaddle/PaddleVideo#584, lyuwenyu/RT-DETR#29]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 31, in main
        y = conv(x)
    ValueError: (InvalidArgument) The number of input's channels should be equal to filter's channels * groups for Op(Conv). But received: the input's channels is 224, the input's shape is [1, 224, 224, 3]; the filter's channels is 3, the filter's shape is [64, 3, 7, 7]; the groups is 1, the data_format is NCHW.
  - |
    Traceback (most recent call last):
      File "train.py", line 33, in main
        exe.run(main)
    paddle.fluid.core.EnforceNotMet: Enforce failed. Expected in_dims[1] == filter_dims[1] * groups, but received in_dims[1]:32 != filter_dims[1] * groups:64.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 55, in main
        conv = nn.Conv2D(3, 8, 3, groups=2)
    ValueError: in_channels must be divisible by groups.
