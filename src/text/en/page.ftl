## The page around the window, in a browser. `web/build` copies these: each must be one plain line.

page-loading = Loading… { $done } of { $total } MB
page-starting = Starting…
page-no-script = Snakestep needs JavaScript.
page-no-server = This page must come from a web server. It cannot be opened as a file.
page-too-old = This browser is too old for Snakestep. Use a recent Chrome, Edge, Firefox or Safari, or the desktop app.
page-no-webgl = Snakestep draws with WebGL, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or use another browser or the desktop app.
page-not-loaded = Snakestep could not be loaded. Check the connection, and try again.
page-lost-graphics = The browser has taken away this page's graphics. Reload to go on.
page-failed = Something went wrong inside Snakestep, and it has stopped. The fault is not in your C.
page-kept = Your unsaved work comes back when you reload.
page-reload = Reload
