id: cpp-inference-link-error
area: inference
title:
  en: the program's build settings do not match the inference library
  zh: 程序的编译配置与预测库不匹配
summary:
  en: A prebuilt C++ library links only when it is on the link line and the program uses a compatible compiler and runtime.
  zh: 预编译的 C++ 预测库必须加入链接，并且程序使用的编译器和运行库要与它兼容。
match:
  - log: '(?:undefined reference to|LNK20(?:01|19)).*\bpaddle(?:_infer::|::(?:Analysis|Native|CreatePaddle|Paddle[A-Z]|ZeroCopy))|对.paddle(?:_infer)?::.*未定义的引用'
  - log:
      - "LNK2038.*(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)"
      - "paddle_inference|fluid_inference|paddle_fluid|cpp_infer|预测库|推理库|[Ii]nference lib"
  - log: "LNK2038.*(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)"
    prose: "paddle_inference|fluid_inference|paddle_fluid|cpp_infer|预测库|推理库|[Ii]nference lib"
  - prose:
      - "undefined reference|未定义的引用|无法解析的外部符号"
      - "paddle_inference|fluid_inference|paddle_fluid|cpp_infer|预测库|推理库|[Ii]nference lib"
    unless:
      error: "undefined reference to .[a-zA-Z_]+::|LNK"
  - log: glog\.lib.*LNK2038.*RuntimeLibrary
    confidence: possible
unless:
  log: 'paddle::lite|paddle/fluid/\S*CMakeFiles|[Pp]addle[-_ ]?[Ll]ite'
causes:
  - en: The program and the library were compiled with different GCC string ABIs.
    zh: 程序与预测库使用的 GCC 字符串 ABI 不一致。
    unless:
      - os: windows
      - log: 'LNK\d{4}'
    fixes:
      - en: Compile with the GCC version named in the library's `version.txt`, and do not override `_GLIBCXX_USE_CXX11_ABI`. Or build the library with your own compiler.
        zh: 使用预测库 `version.txt` 中注明的 GCC 版本编译，不要另外设置 `_GLIBCXX_USE_CXX11_ABI`；也可以用自己的编译器重新编译预测库。
    sources:
      - PaddlePaddle/Paddle#19955
      - PaddlePaddle/Paddle#51173
  - en: The MSVC configuration or runtime differs from the library's.
    zh: MSVC 的编译配置或运行库与预测库不一致。
    requires:
      - os: windows
      - log: 'LNK\d{4}'
    fixes:
      - en: "Build as x64 Release, not Debug, and use the library's runtime throughout: `/MT` for `MT_StaticRelease`, `/MD` for `MD_DynamicRelease`."
        zh: 使用 x64 Release 而不是 Debug 编译，并统一成预测库所用的运行库：`MT_StaticRelease` 对应 `/MT`，`MD_DynamicRelease` 对应 `/MD`。
    sources:
      - PaddlePaddle/Paddle#37243
      - PaddlePaddle/PaddleOCR#1366
  - en: The library is not linked, or the headers come from another release.
    zh: 没有链接预测库，或者头文件来自其他版本。
    unless:
      log: "LNK2038"
    fixes:
      - en: Link the shared library (`paddle_inference`, or `paddle_fluid` on 1.x) from the same package as the headers.
        zh: 链接与头文件出自同一个包的动态库（`paddle_inference`，1.x 为 `paddle_fluid`）。
    sources:
      - PaddlePaddle/Paddle#17303
needs:
  - os
printed:
  - undefined reference to `paddle::AnalysisConfig::SetModel
  - AIPredictor.cpp:(.text+0x1d6)：对‘paddle_infer::Predictor::GetInputNames()’未定义的引用
  - "glog.lib(logging.cc.obj) : error LNK2038: 检测到“RuntimeLibrary”的不匹配项: 值“MD_DynamicRelease”不匹配值“MT_StaticRelease”(args.obj 中)"
  - 'error LNK2001: 无法解析的外部符号 "public: class std::vector<int,class std::allocator<int> > __cdecl paddle::ZeroCopyTensor::shape(void)const "'
sources:
  - PaddlePaddle/Paddle#19955
  - PaddlePaddle/Paddle#51173
  - PaddlePaddle/Paddle#37243
  - PaddlePaddle/PaddleOCR#1366
examples:
  - |
    Linking the demo fails:
    main.cc:(.text+0x1d6): undefined reference to `paddle::AnalysisConfig::SetModel(std::string const&)'
    collect2: error: ld returned 1 exit status
  - |
    Linking fails:
    glog.lib(logging.cc.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary'
lookAlikes:
  - |
    Linking the demo fails:
    main.cc:(.text+0x1d6): undefined reference to `cv::imread(std::string const&, int)'
    collect2: error: ld returned 1 exit status
