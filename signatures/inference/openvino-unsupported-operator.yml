id: openvino-unsupported-operator
area: inference
title:
  en: OpenVINO cannot convert an operator of this Paddle model
  zh: OpenVINO 无法转换这个 Paddle 模型中的某个算子
summary:
  en: OpenVINO reads Paddle models with a converter of its own, which covers only some operators.
  zh: OpenVINO 用自带的转换器读取 Paddle 模型，只支持其中一部分算子。
match:
  - error: creator_it != CREATORS_MAP\.end\(\)
causes:
  - en: This OpenVINO release has no converter for the operator.
    zh: 当前版本的 OpenVINO 不支持该算子。
    status: inferred
    fixes:
      - en: Try a newer OpenVINO, or convert the model with Paddle2ONNX and load the ONNX file.
        zh: 换用更新的 OpenVINO，或先用 Paddle2ONNX 转换，再加载 ONNX 文件。
      - en: In FastDeploy, choose another backend, such as `option.use_ort_backend()`.
        zh: 使用 FastDeploy 时可以换一个后端，例如 `option.use_ort_backend()`。
        requires:
          log: "[Ff]ast[Dd]eploy"
sources:
  - PaddlePaddle/PaddleYOLO#124
  - PaddlePaddle/Paddle2ONNX#1100
  - PaddlePaddle/FastDeploy#2130
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    RuntimeError: Check 'creator_it != CREATORS_MAP.end()' failed at src/frontends/paddle/src/frontend.cpp:46: No creator found for set_value node.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    RuntimeError: [ NETWORK_NOT_READ ] Unable to read the model: model.xml
