id: combined-parameters-left-over
area: checkpoint
title:
  en: the weights file holds more tensors than the network has
  zh: 权重文件中的 Tensor 比当前网络的多
summary:
  en: A combined file is read in order, without names, so the network must have exactly the variables that were saved. Switching to `load_op` is not the remedy.
  zh: 合并保存的参数文件不含名字、按顺序读取，所以网络的变量必须与保存时完全一致。不需要按提示改用 `load_op`。
match:
  - error: allowed to load partial data via load_combine_op
causes:
  - en: The network's options differ from those of the saved model, or the model and parameter files are from different exports.
    zh: 网络的配置与保存时不同，或模型文件和参数文件不是同一次导出的。
    status: inferred
    fixes:
      - en: Use the layer count, cell type and other options that the model was trained with, and take both files from one export.
        zh: 层数、单元类型等配置要与训练时一致，模型文件和参数文件要来自同一次导出。
  - en: The file was written by `save_persistables`, with optimizer state, and is read as parameters only.
    zh: 文件是用 `save_persistables` 保存的，含有优化器状态，加载时却只读取参数。
    status: inferred
    unless:
      log: load_inference_model|[Pp]redictor
    fixes:
      - en: Load it with `load_persistables` into the training program, and save the parameters from there.
        zh: 用 `load_persistables` 加载到训练用的 program，再从中单独保存参数。
printed:
  - "UnavailableError: Not allowed to load partial data via load_combine_op, please use load_op instead."
sources: [PaddlePaddle/PaddleSpeech#408, PaddlePaddle/PaddleSpeech#514, PaddlePaddle/Paddle#19458]
examples:
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    UnavailableError: Not allowed to load partial data via load_combine_op, please use load_op instead.
      [operator < load_combine > error]
lookAlikes:
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    UnavailableError: LoadCombine operator fails to open file out/params, please check whether the model file is complete or damaged.
