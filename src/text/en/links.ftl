## Links

link-copy = Copy link
link-copied = Copied a link to this step. It is in the address bar too.
link-cannot-copy = No link was copied
link-too-long = It is too large for a link. Save it, and send the file.
link-cannot-open = The link could not be opened
link-this = This link
link-damaged = It is damaged, or has been cut short. Copy the whole of it, or ask for it again.
link-no-lesson = There is no such lesson. The built-in ones are numbered 1 to { $count }.
