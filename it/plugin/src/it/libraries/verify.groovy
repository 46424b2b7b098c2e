def sources = []
new File(basedir, 'school/target/generated-sources').eachFileRecurse { if (it.isFile()) sources << it.name }
assert sources.sort() == ['School.java', 'TrainingTug.java', 'TrainingTugProxy.java']

// The run without compiled libraries has written the same.
def log = new File(basedir, 'build.log').text
assert log.findAll(/for com.example.school: (.*)/) { it[1] } == ['5 written, 0 deleted', 'up to date']
assert log.contains('harbour-1.jar is not there')

def jars = ['fleet', 'harbour', 'school'].collect { new File(basedir, "$it/target/$it-1.jar") }
new File(localRepositoryPath, 'org/fomsmith').eachFileRecurse { if (it.name =~ /(runtime|embedded).*\.jar$/) jars << it }
def java = new File(System.getProperty('java.home'), 'bin/java').path
def process = new ProcessBuilder(java, '-cp', jars.join(File.pathSeparator), 'com.example.Main').start()
assert process.inputStream.text.trim() == 'Bertha draws 2.5'
assert process.waitFor() == 0
