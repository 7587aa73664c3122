id: download-certificate-rejected
area: install
title:
  en: Python does not trust the download server's certificate
  zh: Python 不信任下载服务器的证书
summary:
  en: The download failed in this Python's TLS check, before Paddle saw any data.
  zh: 下载在 Python 的 TLS 校验阶段就失败了，Paddle 还没有拿到任何数据。
fallback: true
match:
  - error: CERTIFICATE_VERIFY_FAILED
    log: bcebos\.com|[Dd]ownload|urlopen|urlretrieve
causes:
  - en: This Python has no current root certificates, or a proxy re-signs the traffic.
    zh: 当前 Python 缺少最新的根证书，或网络代理替换了证书。
    status: inferred
    fixes:
      - en: Run `pip install -U certifi` and set `SSL_CERT_FILE` to the path that `python -m certifi` prints. Behind a company proxy, set it and `REQUESTS_CA_BUNDLE` to the proxy's certificate.
        zh: 执行 `pip install -U certifi`，并把 `SSL_CERT_FILE` 设为 `python -m certifi` 输出的路径。使用公司代理时，把它和 `REQUESTS_CA_BUNDLE` 都设为代理的证书。
      - en: Or download the file in a browser and pass its local path.
        zh: 也可以用浏览器下载该文件，再传入本地路径。
sources:
  - PaddlePaddle/PaddleClas#2910
  - PaddlePaddle/PaddleTS#395
examples:
  - |
    Traceback (most recent call last):
      File "download.py", line 42, in main
        urlopen(url)
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1129)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "download.py", line 42, in main
        urlopen(url)
    ConnectionResetError: [Errno 104] Connection reset by peer
