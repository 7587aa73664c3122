id: reader-cannot-be-pickled
area: data
title:
  en: a multi-process reader is used where processes are not forked
  zh: 多进程 reader 在不使用 fork 的系统上无法启动
summary:
  en: Windows, and macOS from Python 3.8, start a child process by pickling its function. These readers use nested functions, which works only with `fork`.
  zh: Windows 以及 Python 3.8 起的 macOS 创建子进程时要序列化目标函数，而这类 reader 使用了嵌套函数，只能在 `fork` 方式下工作。
match:
  - error: 'Can.t (?:pickle|get) local object .\w*(?:[Rr]eader|[Ll]oader)'
causes:
  - en: The reader starts worker processes.
    zh: reader 启动了多个子进程。
    status: inferred
    fixes:
      - en: Turn off multi-process reading in the config or the script (usually its number of workers), or run on Linux.
        zh: 在配置或脚本里关闭多进程读取（通常是 worker 数量这一项），或者改在 Linux 上运行。
      - en: On macOS, you can also call `multiprocessing.set_start_method("fork")` at the start of the script.
        zh: macOS 上也可以在脚本开头调用 `multiprocessing.set_start_method("fork")`。
        unless:
          os:
            - windows
            - linux
    sources:
      - PaddlePaddle/PGL#305
      - PaddlePaddle/PGL#589
printed:
  - "AttributeError: Can't pickle local object 'multiprocess_reader.<locals>._read_into_pipe'"
sources:
  - PaddlePaddle/PGL#305
  - PaddlePaddle/PGL#589
examples:
  - |
    AttributeError: Can't pickle local object 'multiprocess_reader.<locals>._read_into_queue'
lookAlikes:
  - |
    AttributeError: Can't pickle local object 'build_metric.<locals>.score'
