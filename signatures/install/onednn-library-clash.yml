id: onednn-library-clash
area: install
title:
  en: another copy of oneDNN (MKL-DNN) was loaded
  zh: 加载到了另一个版本的 oneDNN（MKL-DNN）
summary:
  en: Paddle ships its own oneDNN. The missing symbol shows that a different version was found first.
  zh: Paddle 自带 oneDNN，缺少这个符号说明先被加载的是另一个版本。
match:
  - error: "undefined symbol: (?:dnnl|mkldnn)_"
causes:
  - en: A package imported earlier, or a folder on `LD_LIBRARY_PATH`, supplies its own copy.
    zh: 先导入的某个包，或 `LD_LIBRARY_PATH` 中的某个目录，带有另一份同名的库。
    status: inferred
    fixes:
      - en: Run `ldd` on the file in the message to see which `libdnnl` or `libmkldnn` it gets, and take a foreign folder off `LD_LIBRARY_PATH`.
        zh: 对报错中的文件执行 `ldd`，查看实际用到的 `libdnnl` 或 `libmkldnn`，把无关的目录从 `LD_LIBRARY_PATH` 中去掉。
      - en: "FastDeploy and Paddle each bring a copy: import `fastdeploy` first, or use them in separate processes."
        zh: FastDeploy 和 Paddle 各带一份：请先导入 `fastdeploy`，或在不同的进程里分别使用。
        requires:
          log: fastdeploy
printed:
  - "ImportError: libpaddle_inference.so: undefined symbol: dnnl_layer_normalization_v2_forward_desc_init"
sources:
  - PaddlePaddle/FastDeploy#1706
  - PaddlePaddle/FastDeploy#1910
  - PaddlePaddle/X2Paddle#482
  - PaddlePaddle/models#2907
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ImportError: /env/paddle/fluid/core_avx.so: undefined symbol: dnnl_matmul_desc_init
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ImportError: /env/paddle/fluid/core_avx.so: undefined symbol: shm_unlink
