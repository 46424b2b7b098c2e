def jars = [new File(basedir, 'target/java-module-1.jar')]
['fomsmith-runtime', 'fomsmith-rti-embedded'].each { artifact ->
    jars << new File(localRepositoryPath, "org/fomsmith/$artifact/$version/$artifact-${version}.jar")
}
def java = new File(System.getProperty('java.home'), 'bin/java').path
def run = { String... options ->
    new ProcessBuilder([java, *options, '-m', 'com.example/com.example.Main']).redirectErrorStream(true).start().text
}

def output = run('-p', jars.join(File.pathSeparator))
assert output.contains('fired 3')
assert output.contains('T-1 is HAMMER')

assert run('-p', jars[0..1].join(File.pathSeparator), '-cp', jars[2].path).contains('a back end is on the class path')
