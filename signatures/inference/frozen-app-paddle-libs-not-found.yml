id: frozen-app-paddle-libs-not-found
area: inference
title:
  en: the packaged program cannot find `paddle/libs`
  zh: 打包后的程序找不到 `paddle/libs`
summary:
  en: Paddle loads those libraries at run time from `site-packages`, which a packaged program does not have, and packagers do not collect them by themselves.
  zh: Paddle 运行时会从 `site-packages` 加载这些动态库，而打包后的程序没有这个目录，打包工具也不会自动收集它们。
outranks:
  - cuda-dynamic-library-not-found
match:
  - error: "sequence item 0: expected str instance, NoneType found"
    log: "set_paddle_lib_path|USER_SITE"
  - error: "mklml|MKL_Free_Buffers not found"
    log: '[Pp]y[Ii]nstaller|[Nn]uitka|cx_[Ff]reeze|[/\\]_internal[/\\]paddle|_MEI\d+|打包(?:成|为|后|的)? ?(?:exe|EXE)'
  - error: "mklml|MKL_Free_Buffers not found|sequence item 0: expected str instance, NoneType found"
    prose: '[Pp]y[Ii]nstaller|[Nn]uitka|cx_[Ff]reeze|[/\\]_internal[/\\]paddle|_MEI\d+|打包(?:成|为|后|的)? ?(?:exe|EXE)'
  - error: "SIGSEGV|[Ss]egmentation [Ff]ault|段错误"
    log:
      - 'dynamic library \((?:lib)?mklml'
      - '[Pp]y[Ii]nstaller|[Nn]uitka|cx_[Ff]reeze|[/\\]_internal[/\\]paddle|_MEI\d+|打包(?:成|为|后|的)? ?(?:exe|EXE)'
causes:
  - en: "`site.USER_SITE` is `None` in a packaged program, and Paddle builds its library path from it."
    zh: 打包后 `site.USER_SITE` 为 `None`，而 Paddle 要用它拼接动态库路径。
    requires:
      error: "sequence item 0"
    fixes:
      - en: Ship `paddle/libs` in the bundle and, before `import paddle`, set `site.USER_SITE` to the folder of the bundle that contains `paddle` (`sys._MEIPASS` with PyInstaller).
        zh: 把 `paddle/libs` 一起打包，并在 `import paddle` 之前把 `site.USER_SITE` 设为包内 `paddle` 所在的目录（PyInstaller 下为 `sys._MEIPASS`）。
    sources:
      - PaddlePaddle/Paddle#51213
      - PaddlePaddle/Paddle#35058
      - PaddlePaddle/Paddle#66490
  - en: The libraries are missing from the bundle.
    zh: 动态库没有被打进包里。
    status: inferred
    fixes:
      - en: Copy all of `site-packages/paddle/libs` to `paddle/libs` in the bundle, from the same Paddle installation. With PyInstaller, add `--collect-all paddle`.
        zh: 把同一份 Paddle 安装中的 `site-packages/paddle/libs` 完整复制到包内的 `paddle/libs`；使用 PyInstaller 时可加上 `--collect-all paddle`。
    sources:
      - PaddlePaddle/PaddleOCR#12087
      - PaddlePaddle/PaddleOCR#13121
printed:
  - in set_paddle_lib_path lib_dir = os.path.sep.join([site.USER_SITE, 'paddle', 'libs'])
sources:
  - PaddlePaddle/Paddle#51213
  - PaddlePaddle/Paddle#35058
  - PaddlePaddle/Paddle#66490
  - PaddlePaddle/PaddleOCR#12087
examples:
  - |
    Traceback (most recent call last):
      File "paddle/base/core.py", line 386, in set_paddle_lib_path
    TypeError: sequence item 0: expected str instance, NoneType found
  - |
    用 PyInstaller 打包后报错：
    RuntimeError: (PreconditionNotMet) The third-party dynamic library (mklml.dll) that Paddle depends on is not configured correctly. (error code is 126)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "labels.py", line 4, in <module>
        print(",".join(names))
    TypeError: sequence item 0: expected str instance, NoneType found
