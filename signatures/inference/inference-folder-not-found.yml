id: inference-folder-not-found
area: inference
title:
  en: no exported model is at the path given to the loader
  zh: 传给加载接口的路径下没有导出的模型
summary:
  en: "`fluid.io.load_inference_model` takes a folder and, unless told otherwise, looks in it for a file named `__model__`. A training checkpoint has no such file."
  zh: "`fluid.io.load_inference_model` 接收的是目录，默认在其中查找名为 `__model__` 的文件，训练保存的 checkpoint 里没有这个文件。"
refines: inference-model-cannot-open
match:
  - error: "No such file or directory: u?'[^']*__model__'"
  - error: There is no directory named
causes:
  - en: The folder does not exist from the current directory, or the model was never saved there.
    zh: 从当前目录看该目录不存在，或模型从未保存到那里。
    status: inferred
    requires:
      error: no directory
    fixes:
      - en: Pass an absolute path, and check that training or export got as far as saving the model.
        zh: 改用绝对路径，并确认训练或导出确实执行到了保存模型这一步。
  - en: The folder holds a checkpoint, or a model whose files have other names.
    zh: 目录里是 checkpoint，或模型文件用了别的名字。
    status: inferred
    unless:
      error: no directory
    fixes:
      - en: For files such as `inference.pdmodel` and `inference.pdiparams`, pass them as `model_filename` and `params_filename`. Export a checkpoint to an inference model first.
        zh: 如果文件是 `inference.pdmodel`、`inference.pdiparams` 这类名字，请通过 `model_filename` 和 `params_filename` 指定；checkpoint 需要先导出为推理模型。
sources:
  - PaddlePaddle/Paddle2ONNX#93
  - PaddlePaddle/Paddle2ONNX#168
  - PaddlePaddle/Paddle2ONNX#110
examples:
  - |
    Traceback (most recent call last):
      File "fluid/io.py", line 42, in main
        with open(model_filename, "rb") as f:
    FileNotFoundError: [Errno 2] No such file or directory: 'output/best/__model__'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    FileNotFoundError: [Errno 2] No such file or directory: 'data/train.txt'
