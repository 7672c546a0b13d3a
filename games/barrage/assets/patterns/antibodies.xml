<?xml version="1.0"?>
<!-- Antibodies: they steer for as long as they can. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>5+4*$rank</times><action>
        <fire><direction type="sequence">360/(5+4*$rank)</direction><speed>1.5</speed><bullet label="dart-green"><action>
          <repeat><times>4</times><action>
            <wait>22</wait>
            <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
          </action></repeat>
          <changeSpeed><speed>2.2</speed><term>30</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>60-18*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">23</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1.2</speed><bullet label="pellet-red"/></fire>
      </action></repeat>
      <wait>18-6*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
