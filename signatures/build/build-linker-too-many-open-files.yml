id: build-linker-too-many-open-files
area: build
title:
  en: the linker hit the limit on open files
  zh: 链接时打开的文件数超过了上限
summary:
  en: "The libraries are not missing: the last link step opens more of them than the shell allows."
  zh: 这些库并没有丢失，只是最后的链接步骤要打开的文件数超过了 shell 的限制。
match:
  - error: '\bld(?:\.\w+)?: .*(?:Too many open files|打开的文件过多)'
  - log: '\bld(?:\.\w+)?: .*(?:Too many open files|打开的文件过多)'
  - prose: (?:[Ll]ink|链接).*Too many open files
    hasError: false
causes:
  - en: Paddle links more static libraries than the shell lets one process open.
    zh: 文件句柄上限小于静态库的数量。
    status: confirmed
    fixes:
      - en: Run `ulimit -n 8192`, then `make` again in the same shell.
        zh: 执行 `ulimit -n 8192`，然后在同一个终端里重新 `make`。
    sources:
      - PaddlePaddle/Paddle#25484
printed:
  - "/usr/bin/ld: cannot find ../memory/detail/libbuddy_allocator.a: Too many open files"
  - "/usr/bin/ld: 找不到 ../framework/libshape_inference.a: Too many open files"
sources:
  - PaddlePaddle/Paddle#25484
  - PaddlePaddle/Paddle#25331
  - PaddlePaddle/Paddle#24791
  - PaddlePaddle/Paddle#30343
examples:
  - |
    make fails at the end:
    /usr/bin/ld: cannot find ../memory/detail/libbuddy_allocator.a: Too many open files
    collect2: error: ld returned 1 exit status
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    OSError: [Errno 24] Too many open files
