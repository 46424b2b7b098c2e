def log = new File(basedir, 'build.log').text
assert log.contains('DisFederate.java exists, and is left as it is')
assert log.contains('Tests run: 1, Failures: 0, Errors: 0, Skipped: 0')
assert new File(basedir, 'src/main/java/com/example/DisFederate.java').text.contains('Tank.CLASS')

def runtime = []
new File(localRepositoryPath, 'org/fomsmith').eachFileRecurse { if (it.name =~ /(runtime|embedded).*\.jar$/) runtime << it }
def classPath = (runtime + new File(basedir, 'target/classes')).join(File.pathSeparator)
def java = new File(System.getProperty('java.home'), 'bin/java').path
assert new ProcessBuilder(java, '-cp', classPath, 'com.example.DisFederate', '1').start().waitFor() == 0
