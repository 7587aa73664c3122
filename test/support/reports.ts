const frames = `Traceback (most recent call last):
  File "/home/ada/work/train.py", line 41, in <module>
    loss = model(images)`;

export const OUT_OF_MEMORY = {
  title: "Training stops in the first epoch",
  body: `I am on paddlepaddle-gpu 2.6.1, and this happens at the first step.

${frames}
MemoryError: (ResourceExhausted) Out of memory error on GPU 0. Cannot allocate 3.125000GB memory on GPU 0, 7.6GB memory has been allocated and available memory is only 117.750000MB.`,
};

export const NO_PADDLE = {
  title: "导入就报错",
  body: `按文档装完以后，运行第一行就失败了，请问是什么原因？

Traceback (most recent call last):
  File "demo.py", line 1, in <module>
    import paddle
ModuleNotFoundError: No module named 'paddle'`,
};

/** Paddle raised it, no signature knows it, and no version is given: the bot asks. */
export const UNKNOWN_ERROR = {
  title: "The quill layer fails",
  body: `It fails every time that I call it with my own data.

${frames}
RuntimeError: (PreconditionNotMet) The inkwell of quill_stroke has run dry before the first stroke. (at /paddle/paddle/phi/kernels/quill_stroke_kernel.cc:88)`,
};

export const WISH = {
  title: "Please add a Lion optimizer",
  body: "It would be good to have it beside AdamW.",
};

export const CONFIG = ".github/paddle-triage.yml";
