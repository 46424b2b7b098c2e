def page = new File(foms, '../docs/first-federate.md').getText('UTF-8')
assert page.contains("<version>$version</version>")
(page =~ /(?s)`([\w.\/]+)`:\n\n```\w+\n(.*?)```/).each { whole, path, text ->
    def file = new File(basedir, path)
    file.parentFile.mkdirs()
    file.setText(text, 'UTF-8')
}
return true
