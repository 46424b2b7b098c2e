def page = new File(foms, '../docs/first-federate.md').getText('UTF-8')
def java = new File(System.getProperty('java.home'), 'bin/java').path
def classPath = ['target/harbour-1.jar', 'target/dependency/*'].join(File.pathSeparator)
def process = new ProcessBuilder(java, '-Dfomsmith.rti=embedded', '-cp', classPath, 'com.example.Main').directory(basedir).start()
def output = new StringBuilder()
def reader = process.consumeProcessOutputStream(output)
process.waitForOrKill(60_000)
reader.join()

assert output.readLines() == (page =~ /(?s)```text\n(.*?)```/)[0][1].readLines()
