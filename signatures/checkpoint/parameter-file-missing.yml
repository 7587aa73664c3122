id: parameter-file-missing
area: checkpoint
title:
  en: the loader expects one file per parameter, and one is missing
  zh: 加载时按“每个参数一个文件”查找，但有文件不存在
summary:
  en: Given only a folder, Paddle looks in it for a file named after each parameter. This error usually means that the file is absent, not damaged.
  zh: 只传入目录时，Paddle 会在其中查找与每个参数同名的文件。这个报错通常表示文件不存在，而不是文件损坏。
refines: inference-model-cannot-open
match:
  - error: Cannot open file .* for load op|Load operator fails? to open file
causes:
  - en: The parameters are in one combined file (`__params__`, `params` or `.pdiparams`), whose name was not given.
    zh: 参数实际保存在一个合并的文件里（`__params__`、`params` 或 `.pdiparams`），但加载时没有指定文件名。
    status: inferred
    unless:
      frames: load_persistables|load_params
    fixes:
      - en: "List the folder. If it has a single parameter file, name it: `params_filename` for `load_inference_model` and the converters, or both file paths for a predictor's `Config`."
        zh: 查看目录内容。如果只有一个参数文件，请显式指定：`load_inference_model` 和各转换工具用 `params_filename`，predictor 的 `Config` 则同时传入模型和参数两个文件的路径。
  - en: "The network has parameters that were never saved: it was changed, or built twice in one process, which renumbers them."
    zh: 网络里有未保存过的参数：网络结构改过，或在同一进程里构建了两次导致参数编号变化。
    status: confirmed
    requires:
      error: _\d+\.[wb]_\d
    when:
      error: _[1-9]\d*\.[wb]_\d
    unless:
      log: paddle2onnx|[Pp]redictor|load_inference_model
    fixes:
      - en: Restart the process or the notebook kernel, and build the model only once before loading.
        zh: 重启进程或 Notebook 内核，加载之前只构建一次模型。
    sources: [PaddlePaddle/Paddle#24751]
  - en: The folder is wrong, was not fully unpacked, or holds the weights of another network.
    zh: 目录不对、压缩包没有完整解压，或其中是另一个网络的权重。
    status: inferred
    fixes:
      - en: Point the path at the folder that directly holds the parameter files, and check that their names are those of this network's parameters.
        zh: 把路径指向直接包含参数文件的那一层目录，并确认文件名与当前网络的参数名一致。
  - en: The path has non-ASCII characters, which Paddle's C++ loader may fail to open on Windows.
    zh: 路径中含有中文等非 ASCII 字符，Paddle 在 Windows 上可能打不开。
    status: confirmed
    requires:
      error: open file [^,\s]*\p{Han}
    when:
      os: windows
    fixes:
      - en: Move the model to a folder whose full path is plain ASCII.
        zh: 把模型移到完整路径为纯英文的目录下。
    sources: [PaddlePaddle/PaddleFormers#179]
printed:
  - "UnavailableError: Load operator fail to open file model/conv2d_0.w_0, please check whether the model file is complete or damaged."
  - Cannot open file output/conv2d_15.w_0 for load op
sources:
  [
    PaddlePaddle/Paddle#24751,
    PaddlePaddle/Paddle2ONNX#148,
    PaddlePaddle/Serving#1102,
    PaddlePaddle/models#1259,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 63, in main
        fluid.io.load_inference_model('infer', exe)
    RuntimeError: (Unavailable) Load operator fail to open file infer/bn1_scale, please check whether the model file is complete or damaged.
  - |
    Traceback (most recent call last):
      File "train.py", line 59, in main
        fluid.io.load_persistables(exe, 'ckpt')
    paddle.fluid.core.EnforceNotMet: Cannot open file ckpt/fc_3.w_0 for load op at [/paddle/paddle/fluid/operators/load_op.cc:39]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 44, in main
        create_predictor(config)
    RuntimeError: (NotFound) Cannot open file infer/inference.pdmodel, please confirm whether the file is normal.
