def jars = [new File(basedir, 'target/first-federate-1.jar')]
['fomsmith-runtime', 'fomsmith-rti-embedded'].each { artifact ->
    new File(localRepositoryPath, "org/fomsmith/$artifact").eachFileRecurse { if (it.name.endsWith('.jar')) jars << it }
}
def java = new File(System.getProperty('java.home'), 'bin/java').path
def output = new ProcessBuilder(java, '-cp', jars.join(File.pathSeparator), 'com.example.Main').redirectErrorStream(true).start().text

assert output.contains('fired 3')
assert output.contains('T-1 is HAMMER')
