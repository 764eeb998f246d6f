## The page around the window, in a browser. `web/build` copies these: each must be one plain line.

page-loading = 正在加载… { $done } / { $total } MB
page-starting = 正在启动…
page-no-script = Snakestep 需要 JavaScript。
page-no-server = 这个页面必须通过 Web 服务器访问，不能作为文件直接打开。
page-too-old = 这个浏览器太旧，无法运行 Snakestep。请使用较新的 Chrome、Edge、Firefox 或 Safari，或改用桌面版。
page-no-webgl = Snakestep 需要 WebGL 来绘图，而这个浏览器不支持或已将其关闭。请在浏览器设置中开启硬件加速，或换一个浏览器，或改用桌面版。
page-not-loaded = Snakestep 加载失败。请检查网络后重试。
page-lost-graphics = 浏览器收回了这个页面的图形资源。重新加载即可继续。
page-failed = Snakestep 内部出错，已经停止。这不是你的 C 程序的错误。
page-kept = 重新加载后，未保存的内容会恢复。
page-reload = 重新加载
