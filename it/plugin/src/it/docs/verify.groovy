def folder = new File(basedir, 'target/fom-docs')

assert folder.list() == ['index.html'] as String[]
assert new File(folder, 'index.html').text.contains('Inherited from Entity')
