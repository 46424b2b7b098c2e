def filesIn = { File root ->
    def files = [:]
    root.eachFileRecurse { if (it.isFile()) files[root.toPath().relativize(it.toPath()).toString()] = it }
    files
}
def script = System.getProperty('os.name').startsWith('Windows') ? 'fomsmith.cmd' : 'fomsmith'

assert context.sets.size() > 30
context.sets.each { name, folder ->
    def out = new File(basedir, "target/command/$name")
    def run = new ProcessBuilder("$command/bin/$script".toString(), 'generate', '--fom', folder, '--package', 'p', '--out', out.path)
    run.environment().putAll(JAVA_HOME: System.getProperty('java.home'), JAVA_OPTS: '-XX:TieredStopAtLevel=1')
    def process = run.redirectErrorStream(true).start()
    def output = process.inputStream.text
    assert process.waitFor() == 0 : output

    def ours = filesIn(out)
    def theirs = filesIn(new File(basedir, "target/plugin/$name"))
    assert ours.keySet() == theirs.keySet()
    ours.each { path, file -> assert Arrays.equals(file.bytes, theirs[path].bytes) : "$name: $path differs" }
}
return true
