def log = new File(basedir, 'build.log').text
assert !new File(basedir, 'target').exists()
assert log.contains('fomsmith:generate') && log.contains('failOnWarning') && log.contains('The Java package to generate')

def jars = []
new File(localRepositoryPath, 'org/fomsmith/fomsmith-maven-plugin').eachFileRecurse { if (it.name.endsWith('.jar')) jars << it }
def metadata = new URL("jar:${jars[0].toURI()}!/META-INF/m2e/lifecycle-mapping-metadata.xml").getText(useCaches: false)
assert metadata.contains('<goal>generate</goal>') && metadata.contains('<execute>')
